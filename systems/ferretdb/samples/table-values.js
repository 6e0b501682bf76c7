db.getCollection("THE_TABLE").aggregate([
  { $match: { "THE_COLUMN": { $ne: null } } },
  { $group: { _id: "$THE_COLUMN", times: { $sum: 1 } } },
  { $sort: { times: -1, _id: 1 } },
  { $limit: 10 },
])
