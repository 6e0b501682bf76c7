(
    hits.where(col("TraficSourceID") == 3)
    .groupby("URL")
    .agg(col("WatchID").count().alias("landings"))
    .sort(["landings", "URL"], desc=[True, False])
    .limit(10)
)
