db.hits.aggregate([
  { $group: { _id: "$RegionID", views: { $count: {} } } },
  { $lookup: { from: "regions", localField: "_id", foreignField: "RegionID", as: "listed" } },
  { $match: { listed: [] } },
  { $unset: "listed" },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
