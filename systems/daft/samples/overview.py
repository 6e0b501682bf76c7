hits.agg(
    col("WatchID").count("all").alias("hits"),
    col("EventTime").min().alias("earliest"),
    col("EventTime").max().alias("latest"),
)
