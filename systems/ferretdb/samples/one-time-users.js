db.hits.aggregate([
  { $group: { _id: "$UserID", views: { $sum: 1 } } },
  { $match: { views: 1 } },
  { $count: "users" },
])
