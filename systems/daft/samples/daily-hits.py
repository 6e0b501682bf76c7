(
    hits.groupby("EventDate")
    .agg(col("WatchID").count().alias("views"), col("IsDownload").sum().alias("downloads"))
    .sort("EventDate")
)
