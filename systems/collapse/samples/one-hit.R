hits |> fsubset(WatchID == as.integer64("5255302440142515489"), UserID, EventTime, URL, Title)
