hits |> select(EventTime, WatchID, Title) |> arrange(desc(EventTime), WatchID) |> slice(101:110)
