db.hits.aggregate([
  { $match: { IsDownload: 1 } },
  { $group: { _id: "$RegionID", downloads: { $count: {} } } },
  { $match: { downloads: { $gte: 5 } } },
  { $sort: { _id: 1 } },
])
