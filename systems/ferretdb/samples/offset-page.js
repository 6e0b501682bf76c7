db.hits
  .find()
  .sort({ EventTime: -1, WatchID: 1 })
  .skip(100)
  .limit(10)
  .map(({ EventTime, WatchID, Title }) => ({ EventTime, WatchID, Title }))
