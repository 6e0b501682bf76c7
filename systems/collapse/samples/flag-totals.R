hits |>
  fselect(refreshes = IsRefresh, links = IsLink, downloads = IsDownload, uncounted = DontCountHits) |>
  fsum(drop = FALSE)
