db.hits.aggregate([
  { $group: { _id: null, hits: { $count: {} }, earliest: { $min: "$EventTime" }, latest: { $max: "$EventTime" } } },
  { $unset: "_id" },
])
