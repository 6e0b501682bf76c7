db.hits.aggregate([
  { $match: { DontCountHits: 0 } },
  { $group: { _id: "$CounterID", views: { $count: {} } } },
  { $lookup: { from: "counters", localField: "_id", foreignField: "CounterID", as: "site" } },
  { $unwind: "$site" },
  { $group: {
    _id: { $ifNull: ["$site.Category", "other"] },
    views: { $sum: "$views" },
    revenue: { $sum: { $multiply: ["$views", "$site.PricePerHit"] } },
  } },
  { $sort: { _id: 1 } },
])
