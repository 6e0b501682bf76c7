db.hits.aggregate([
  { $group: { _id: "$TraficSourceID", views: { $count: {} }, refreshes: { $sum: "$IsRefresh" } } },
  { $sort: { _id: 1 } },
])
