db.hits.aggregate([
  { $match: { URL: /^https:\/\// } },
  { $group: { _id: "$TraficSourceID", views: { $sum: 1 } } },
  { $sort: { _id: 1 } },
])
