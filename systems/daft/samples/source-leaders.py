by_views = Window().partition_by("TraficSourceID").order_by("views", "CounterID", desc=[True, False])
(
    hits.groupby("TraficSourceID", "CounterID")
    .agg(col("WatchID").count().alias("views"))
    .select("TraficSourceID", fn.row_number().over(by_views).alias("place"), "CounterID", "views")
    .where(col("place") <= 3)
    .sort(["TraficSourceID", "place"])
)
