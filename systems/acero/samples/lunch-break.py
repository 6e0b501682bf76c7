(
    hits.select(["EventTime", "WatchID", "CounterID"])
    .filter((field("EventTime") >= datetime(2013, 7, 15, 12)) & (field("EventTime") < datetime(2013, 7, 15, 14)))
    .sort_by([("EventTime", "ascending"), ("WatchID", "ascending")])[:10]
)
