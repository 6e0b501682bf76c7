(
    hits.where((col("SearchEngineID") == 1) & (col("SearchPhrase") != ""))
    .groupby("SearchPhrase")
    .agg(col("WatchID").count().alias("searches"))
    .sort(["searches", "SearchPhrase"], desc=[True, False])
    .limit(10)
)
