hits[hits["WatchID"] > 5255302440142515489][["WatchID", "CounterID", "URL"]].nsmallest(10, "WatchID")
