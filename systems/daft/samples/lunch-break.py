(
    hits.where((col("EventTime") >= datetime(2013, 7, 15, 12)) & (col("EventTime") < datetime(2013, 7, 15, 14)))
    .select("EventTime", "WatchID", "CounterID")
    .sort(["EventTime", "WatchID"])
    .limit(10)
)
