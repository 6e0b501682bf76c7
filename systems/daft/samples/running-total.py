daily = hits.groupby("EventDate").agg(col("WatchID").count().alias("views"))
# A window needs a partition.
until_then = Window().partition_by(lit(1)).order_by("EventDate").rows_between(Window.unbounded_preceding, 0)
daily.with_column("so_far", col("views").sum().over(until_then)).sort("EventDate")
