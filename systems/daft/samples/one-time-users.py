hits.groupby("UserID").agg(col("WatchID").count().alias("views")).where(col("views") == 1).count()
