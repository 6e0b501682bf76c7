db.hits.aggregate([
  { $group: { _id: { $hour: "$EventTime" }, views: { $count: {} } } },
  { $sort: { _id: 1 } },
])
