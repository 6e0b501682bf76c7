db.hits.aggregate([
  { $group: { _id: { $dateTrunc: { date: "$EventTime", unit: "hour" } }, views: { $count: {} } } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 5 },
])
