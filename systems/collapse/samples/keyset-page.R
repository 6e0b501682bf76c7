hits |>
  fsubset(WatchID > as.integer64("5255302440142515489"), WatchID, CounterID, URL) |>
  fmutate(id = keypos(WatchID)) |>
  roworder(id) |>
  fselect(-id) |>
  head(10)
