daily = hits.groupby("EventDate").agg(col("WatchID").count().cast(int).alias("views"))
# A window needs a partition.
by_date = Window().partition_by(lit(1)).order_by("EventDate")
daily.with_column("growth", col("views") - col("views").lag(1).over(by_date)).sort("EventDate")
