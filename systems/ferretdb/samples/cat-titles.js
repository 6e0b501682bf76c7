db.hits.aggregate([
  { $match: { Title: /🐱/ } },
  { $group: { _id: "$Title", views: { $sum: 1 } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
