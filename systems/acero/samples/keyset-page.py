later = hits.select(["WatchID", "CounterID", "URL"]).filter(field("WatchID") > 5255302440142515489)
later.take(pc.bottom_k_unstable(later, 10, ["WatchID"]))
