db.hits.aggregate([
  { $group: { _id: "$EventDate", views: { $sum: 1 }, downloads: { $sum: "$IsDownload" } } },
  { $sort: { _id: 1 } },
])
