// Grouping first leaves one look-up for each region.
db.hits.aggregate([
  { $group: { _id: "$RegionID", views: { $count: {} } } },
  { $lookup: { from: "regions", localField: "_id", foreignField: "RegionID", as: "region" } },
  { $unwind: "$region" },
  { $match: { "region.Country": { $ne: null } } },
  { $group: { _id: "$region.Country", views: { $sum: "$views" } } },
  { $sort: { views: -1, _id: 1 } },
])
