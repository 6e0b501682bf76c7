hits |>
  summarise(views = n(), first_seen = min(EventTime), last_seen = max(EventTime), .by = UserID) |>
  arrange(desc(views), UserID) |>
  head(10)
