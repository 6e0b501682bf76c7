views = hits.groupby("UserID", "CounterID").agg(col("WatchID").count().alias("views"))
views.sort(["views", "UserID", "CounterID"], desc=[True, False, False]).limit(10)
