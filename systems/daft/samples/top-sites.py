views = hits.groupby("CounterID").agg(col("WatchID").count().alias("views"))
views.sort(["views", "CounterID"], desc=[True, False]).limit(10)
