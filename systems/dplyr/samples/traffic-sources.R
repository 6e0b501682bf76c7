hits |> group_by(TraficSourceID) |> summarise(views = n(), refreshes = sum(IsRefresh))
