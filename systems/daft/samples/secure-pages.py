(
    hits.where(col("URL").startswith("https://"))
    .groupby("TraficSourceID")
    .agg(col("WatchID").count().alias("views"))
    .sort("TraficSourceID")
)
