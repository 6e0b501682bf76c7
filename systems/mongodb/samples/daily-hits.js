db.hits.aggregate([
  { $group: { _id: "$EventDate", views: { $count: {} }, downloads: { $sum: "$IsDownload" } } },
  { $sort: { _id: 1 } },
])
