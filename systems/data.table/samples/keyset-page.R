hits[WatchID > as.integer64("5255302440142515489"), .(WatchID, CounterID, URL)][order(WatchID)] |> head(10)
