db.hits.aggregate([
  { $group: {
    _id: "$UserID",
    views: { $count: {} },
    firstSeen: { $min: "$EventTime" },
    lastSeen: { $max: "$EventTime" },
  } },
  { $sort: { views: -1, _id: 1 } },
  { $limit: 10 },
])
