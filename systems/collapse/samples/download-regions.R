hits |> fsubset(IsDownload == 1, RegionID) |> fcount(RegionID, name = "downloads", sort = TRUE) |> fsubset(downloads >= 5)
