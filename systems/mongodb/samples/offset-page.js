db.hits
  .find({}, { _id: 0, time: "$EventTime", hit: "$WatchID", title: "$Title" })
  .sort({ EventTime: -1, WatchID: 1 })
  .skip(100)
  .limit(10)
