hits |>
  filter(UserID == as.integer64("-232868512402388698")) |>
  select(EventTime, WatchID, URL) |>
  arrange(desc(EventTime), WatchID) |>
  head(10)
