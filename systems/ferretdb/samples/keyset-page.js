db.hits
  .find({ WatchID: { $gt: Long("5255302440142515489") } }, { _id: 0, WatchID: 1, CounterID: 1, URL: 1 })
  .sort({ WatchID: 1 })
  .limit(10)
