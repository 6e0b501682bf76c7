hits[!regions, .(views = .N), on = "RegionID", by = RegionID][order(-views, RegionID)] |> head(5)
