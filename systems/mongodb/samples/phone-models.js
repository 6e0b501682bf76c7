db.hits.aggregate([
  { $match: { MobilePhoneModel: { $ne: "" } } },
  { $group: { _id: "$MobilePhoneModel", views: { $count: {} }, meanHeight: { $avg: "$WindowClientHeight" } } },
  { $sort: { views: -1, _id: 1 } },
])
