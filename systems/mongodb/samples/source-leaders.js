db.hits.aggregate([
  { $group: { _id: { source: "$TraficSourceID", site: "$CounterID" }, views: { $count: {} } } },
  { $group: {
    _id: "$_id.source",
    leaders: { $topN: { n: 3, sortBy: { views: -1, "_id.site": 1 }, output: { site: "$_id.site", views: "$views" } } },
  } },
  { $unwind: { path: "$leaders", includeArrayIndex: "index" } },
  { $project: { place: { $add: ["$index", 1] }, site: "$leaders.site", views: "$leaders.views" } },
  { $sort: { _id: 1, place: 1 } },
])
