db.hits
  .find({ UserID: Long("-232868512402388698") })
  .sort({ EventTime: -1, WatchID: 1 })
  .limit(10)
  .map(({ EventTime, WatchID, URL }) => ({ EventTime, WatchID, URL }))
