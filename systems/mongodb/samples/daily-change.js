db.hits.aggregate([
  { $group: { _id: "$EventDate", views: { $count: {} } } },
  { $setWindowFields: { sortBy: { _id: 1 }, output: { before: { $shift: { output: "$views", by: -1 } } } } },
  { $project: { views: 1, growth: { $subtract: ["$views", "$before"] } } },
  { $sort: { _id: 1 } },
])
