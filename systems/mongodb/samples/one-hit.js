// A plain number would be a double, which cannot hold this id.
db.hits.find(
  { WatchID: Long("5255302440142515489") },
  { _id: 0, user: "$UserID", time: "$EventTime", url: "$URL", title: "$Title" },
)
