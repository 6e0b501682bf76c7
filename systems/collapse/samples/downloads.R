hits |> fsummarise(downloads = sum(IsDownload == 1 & IsRefresh == 0))
