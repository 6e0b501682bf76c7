(
    hits.groupby("TraficSourceID")
    .agg(col("WatchID").count().alias("views"), col("IsRefresh").sum().alias("refreshes"))
    .sort("TraficSourceID")
)
