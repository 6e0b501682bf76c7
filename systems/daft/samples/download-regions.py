(
    hits.where(col("IsDownload") == 1)
    .groupby("RegionID")
    .agg(col("WatchID").count().alias("downloads"))
    .where(col("downloads") >= 5)
    .sort("RegionID")
)
