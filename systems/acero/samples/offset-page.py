newest = pc.select_k_unstable(hits, 110, [("EventTime", "descending"), ("WatchID", "ascending")])
hits.select(["EventTime", "WatchID", "Title"]).take(newest[100:])
