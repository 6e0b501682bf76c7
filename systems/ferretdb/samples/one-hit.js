// A plain number would be a double, which cannot hold this id.
db.hits
  .find({ WatchID: Long("5255302440142515489") })
  .map(({ UserID, EventTime, URL, Title }) => ({ UserID, EventTime, URL, Title }))
