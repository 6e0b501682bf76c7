hits |> count(RegionID, wt = IsDownload == 1, name = "downloads") |> filter(downloads >= 5)
