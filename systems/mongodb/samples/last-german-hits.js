db.regions.aggregate([
  { $match: { Country: "Germany" } },
  { $lookup: {
    from: "hits",
    localField: "RegionID",
    foreignField: "RegionID",
    pipeline: [{ $group: { _id: null, time: { $max: "$EventTime" } } }],
    as: "last",
  } },
  { $project: { _id: 0, RegionName: 1, lastHit: { $max: "$last.time" } } },
  { $sort: { RegionName: 1 } },
])
