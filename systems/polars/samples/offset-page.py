(
    hits.lazy()
    .select("EventTime", "WatchID", "Title")
    .sort("EventTime", "WatchID", descending=[True, False])
    .slice(100, 10)
    .collect()
)
