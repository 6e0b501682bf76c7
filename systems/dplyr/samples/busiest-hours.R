hits |>
  count(hour_start = as.POSIXct(trunc(EventTime, "hours")), name = "views") |>
  arrange(desc(views), hour_start) |>
  head(5)
