db.hits.aggregate([
  { $group: { _id: "$CounterID", views: { $sum: 1 } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 10 },
])
