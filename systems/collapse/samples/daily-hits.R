hits |> fgroup_by(EventDate) |> fsummarise(views = GRPN(), downloads = fsum(IsDownload))
