hits |> fsummarise(hits = length(EventTime), earliest = fmin(EventTime), latest = fmax(EventTime))
