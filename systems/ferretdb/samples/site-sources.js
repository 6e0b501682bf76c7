db.hits.aggregate([
  { $match: { CounterID: { $lte: 3 } } },
  { $group: { _id: { site: "$CounterID", source: "$TraficSourceID" }, views: { $sum: 1 } } },
  { $sort: { _id: 1 } },
])
