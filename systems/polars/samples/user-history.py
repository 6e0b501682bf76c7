(
    hits.lazy()
    .filter(UserID=-232868512402388698)
    .select("EventTime", "WatchID", "URL")
    .sort("EventTime", "WatchID", descending=[True, False])
    .head(10)
    .collect()
)
