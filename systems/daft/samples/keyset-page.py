hits.where(col("WatchID") > 5255302440142515489).select("WatchID", "CounterID", "URL").sort("WatchID").limit(10)
