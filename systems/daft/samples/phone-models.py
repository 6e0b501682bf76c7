(
    hits.where(col("MobilePhoneModel") != "")
    .groupby("MobilePhoneModel")
    .agg(col("WatchID").count().alias("views"), col("WindowClientHeight").mean().alias("mean_height"))
    .sort(["views", "MobilePhoneModel"], desc=[True, False])
)
