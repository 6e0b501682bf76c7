db.hits.aggregate([
  { $match: { EventDate: { $lte: ISODate("2013-07-07") } } },
  { $group: { _id: { day: "$EventDate", user: "$UserID" } } },
  { $group: { _id: "$_id.day", users: { $sum: 1 } } },
  { $sort: { _id: 1 } },
])
