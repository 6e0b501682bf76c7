hits |> summarise(sites = n_distinct(CounterID), regions = n_distinct(RegionID))
