(
    hits.where(col("Title").contains("🐱"))
    .groupby("Title")
    .agg(col("WatchID").count().alias("views"))
    .sort(["views", "Title"], desc=[True, False])
    .limit(5)
)
