db.hits.aggregate([
  { $group: { _id: { user: "$UserID", site: "$CounterID" }, views: { $sum: 1 } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 10 },
])
