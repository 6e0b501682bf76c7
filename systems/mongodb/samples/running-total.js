db.hits.aggregate([
  { $group: { _id: "$EventDate", views: { $count: {} } } },
  { $setWindowFields: {
    sortBy: { _id: 1 },
    output: { soFar: { $sum: "$views", window: { documents: ["unbounded", "current"] } } },
  } },
  { $sort: { _id: 1 } },
])
