hits |> summarise(hits = n(), earliest = min(EventTime), latest = max(EventTime))
