db.counters.aggregate([
  { $match: { Category: { $ne: null }, PricePerHit: { $ne: null } } },
  { $setWindowFields: { partitionBy: "$Category", sortBy: { PricePerHit: -1 }, output: { rank: { $rank: {} } } } },
  { $match: { rank: 1 } },
  { $project: { _id: 0, category: "$Category", site: "$Site", price: "$PricePerHit" } },
  { $sort: { category: 1, site: 1 } },
])
