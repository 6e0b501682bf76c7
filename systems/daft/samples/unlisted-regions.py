(
    hits.join(regions, on="RegionID", how="anti")
    .groupby("RegionID")
    .agg(col("WatchID").count().alias("views"))
    .sort(["views", "RegionID"], desc=[True, False])
    .limit(5)
)
