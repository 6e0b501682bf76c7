(
    hits.join(regions.drop_null("Country"), on="RegionID")
    .groupby("Country")
    .agg(col("WatchID").count().alias("views"))
    .sort(["views", "Country"], desc=[True, False])
)
