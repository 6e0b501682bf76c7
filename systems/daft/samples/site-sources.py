(
    hits.where(col("CounterID") <= 3)
    .groupby("CounterID", "TraficSourceID")
    .agg(col("WatchID").count().alias("views"))
    .sort(["CounterID", "TraficSourceID"])
)
