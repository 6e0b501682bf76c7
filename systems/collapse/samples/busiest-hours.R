hits |>
  fcompute(hour_start = as.POSIXct(trunc(EventTime, "hours"))) |>
  fcount(hour_start, name = "views") |>
  roworder(-views, hour_start) |>
  head(5)
