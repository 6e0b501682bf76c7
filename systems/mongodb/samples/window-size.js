db.hits.aggregate([
  { $match: { WindowClientWidth: { $gt: 0 } } },
  { $group: {
    _id: null,
    meanWidth: { $avg: "$WindowClientWidth" },
    meanHeight: { $avg: "$WindowClientHeight" },
    widest: { $max: "$WindowClientWidth" },
  } },
  { $unset: "_id" },
])
