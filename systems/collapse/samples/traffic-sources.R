hits |> fgroup_by(TraficSourceID) |> fsummarise(views = fnobs(IsRefresh), refreshes = fsum(IsRefresh))
