db.hits.aggregate([
  { $match: { Title: /🐱/ } },
  { $group: { _id: "$Title", views: { $count: {} } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
