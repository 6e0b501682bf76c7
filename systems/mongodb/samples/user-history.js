db.hits
  .find({ UserID: Long("-232868512402388698") }, { _id: 0, time: "$EventTime", hit: "$WatchID", url: "$URL" })
  .sort({ EventTime: -1, WatchID: 1 })
  .limit(10)
