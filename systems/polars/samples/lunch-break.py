(
    hits.lazy()
    .filter(pl.col("EventTime").is_between(datetime(2013, 7, 15, 12), datetime(2013, 7, 15, 14), closed="left"))
    .select("EventTime", "WatchID", "CounterID")
    .sort("EventTime", "WatchID")
    .head(10)
    .collect()
)
