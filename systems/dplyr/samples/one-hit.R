hits |> filter(WatchID == as.integer64("5255302440142515489")) |> select(UserID, EventTime, URL, Title)
