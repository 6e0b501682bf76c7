hits |>
  select(EventTime, WatchID, CounterID) |>
  filter(EventTime >= as.POSIXct("2013-07-15 12:00:00"), EventTime < as.POSIXct("2013-07-15 14:00:00")) |>
  arrange(EventTime, WatchID) |>
  head(10)
