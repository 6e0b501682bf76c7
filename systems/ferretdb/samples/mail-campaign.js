db.hits.aggregate([
  { $match: { URL: /source=mail/ } },
  { $group: { _id: "$CounterID", views: { $sum: 1 } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
