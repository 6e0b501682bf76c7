db.hits.aggregate([
  { $match: { URL: /source=mail/ } },
  { $group: { _id: "$CounterID", views: { $count: {} } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
