(
    hits.where(col("URL").contains("source=mail"))
    .groupby("CounterID")
    .agg(col("WatchID").count().alias("views"))
    .sort(["views", "CounterID"], desc=[True, False])
    .limit(5)
)
