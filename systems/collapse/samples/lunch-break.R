noon <- as.POSIXct("2013-07-15 12:00:00")
hits |>
  fsubset(EventTime >= noon & EventTime < noon + 2 * 3600, EventTime, WatchID, CounterID) |>
  fmutate(id = keypos(WatchID)) |>
  roworder(EventTime, id) |>
  fselect(-id) |>
  head(10)
