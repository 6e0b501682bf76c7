const screen = { $switch: {
  branches: [
    { case: { $lt: ["$ResolutionWidth", 1024] }, then: "narrow" },
    { case: { $lt: ["$ResolutionWidth", 1600] }, then: "medium" },
  ],
  default: "wide",
} };
db.hits.aggregate([
  { $group: { _id: screen, views: { $count: {} } } },
  { $sort: { _id: 1 } },
])
