db.hits.aggregate([{ $match: { MobilePhone: { $ne: 0 } } }, { $group: { _id: "$UserID" } }, { $count: "users" }])
