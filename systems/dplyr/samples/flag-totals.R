hits |>
  summarise(refreshes = sum(IsRefresh), links = sum(IsLink), downloads = sum(IsDownload), uncounted = sum(DontCountHits))
