regions |> anti_join(hits, by = "RegionID") |> select(RegionID, RegionName, Country) |> arrange(RegionID)
