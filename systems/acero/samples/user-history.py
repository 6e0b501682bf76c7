(
    hits.filter(field("UserID") == -232868512402388698)
    .select(["EventTime", "WatchID", "URL"])
    .sort_by([("EventTime", "descending"), ("WatchID", "ascending")])[:10]
)
