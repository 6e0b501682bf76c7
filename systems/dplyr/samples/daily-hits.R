hits |> group_by(EventDate) |> summarise(views = n(), downloads = sum(IsDownload))
