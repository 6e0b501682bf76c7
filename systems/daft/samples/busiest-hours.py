(
    hits.groupby(fn.date_trunc("1 hour", col("EventTime")).alias("hour_start"))
    .agg(col("WatchID").count().alias("views"))
    .sort(["views", "hour_start"], desc=[True, False])
    .limit(5)
)
