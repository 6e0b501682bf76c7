db.hits.aggregate([
  { $match: { TraficSourceID: 3 } },
  { $group: { _id: "$URL", landings: { $sum: 1 } } },
  { $sort: { landings: -1, _id: 1 } },
  { $limit: 10 },
])
