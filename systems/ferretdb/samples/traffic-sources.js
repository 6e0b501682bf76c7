db.hits.aggregate([
  { $group: { _id: "$TraficSourceID", views: { $sum: 1 }, refreshes: { $sum: "$IsRefresh" } } },
  { $sort: { _id: 1 } },
])
