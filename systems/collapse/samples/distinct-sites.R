hits |> fselect(sites = CounterID, regions = RegionID) |> fndistinct(drop = FALSE)
