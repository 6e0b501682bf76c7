db.hits.aggregate([
  { $match: { SearchEngineID: 1, SearchPhrase: { $ne: "" } } },
  { $group: { _id: "$SearchPhrase", searches: { $sum: 1 } } },
  { $sort: { searches: -1, _id: 1 } },
  { $limit: 10 },
])
