regions |> fsubset(RegionID %!in% hits$RegionID, RegionID, RegionName, Country) |> roworder(RegionID)
