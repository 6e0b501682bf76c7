db.hits.aggregate([
  { $match: { IsDownload: 1 } },
  { $group: { _id: "$RegionID", downloads: { $sum: 1 } } },
  { $match: { downloads: { $gte: 5 } } },
  { $sort: { _id: 1 } },
])
