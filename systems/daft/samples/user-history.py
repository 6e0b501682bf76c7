(
    hits.where(col("UserID") == -232868512402388698)
    .select("EventTime", "WatchID", "URL")
    .sort(["EventTime", "WatchID"], desc=[True, False])
    .limit(10)
)
