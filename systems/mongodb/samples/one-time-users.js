db.hits.aggregate([
  { $group: { _id: "$UserID", views: { $count: {} } } },
  { $match: { views: 1 } },
  { $count: "users" },
])
