db.hits.aggregate([
  { $match: { URL: /^https:\/\// } },
  { $group: { _id: "$TraficSourceID", views: { $count: {} } } },
  { $sort: { _id: 1 } },
])
