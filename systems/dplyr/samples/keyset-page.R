hits |>
  select(WatchID, CounterID, URL) |>
  filter(WatchID > as.integer64("5255302440142515489")) |>
  arrange(WatchID) |>
  head(10)
