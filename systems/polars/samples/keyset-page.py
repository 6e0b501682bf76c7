(
    hits.lazy()
    .filter(pl.col("WatchID") > 5255302440142515489)
    .select("WatchID", "CounterID", "URL")
    .sort("WatchID")
    .head(10)
    .collect()
)
