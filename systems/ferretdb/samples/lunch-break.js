db.hits
  .find({ EventTime: { $gte: ISODate("2013-07-15T12:00:00Z"), $lt: ISODate("2013-07-15T14:00:00Z") } })
  .sort({ EventTime: 1, WatchID: 1 })
  .limit(10)
  .map(({ EventTime, WatchID, CounterID }) => ({ EventTime, WatchID, CounterID }))
