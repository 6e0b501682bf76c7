db.hits.aggregate([
  { $match: { SearchEngineID: 1, SearchPhrase: { $ne: "" } } },
  { $group: { _id: "$SearchPhrase", searches: { $count: {} } } },
  { $sort: { searches: -1, _id: 1 } },
  { $limit: 10 },
])
