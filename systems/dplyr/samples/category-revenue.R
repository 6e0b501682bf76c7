hits |>
  select(CounterID, DontCountHits) |>
  filter(DontCountHits == 0) |>
  inner_join(counters, by = "CounterID") |>
  group_by(kind = coalesce(Category, "other")) |>
  summarise(views = n(), revenue = sum(PricePerHit, na.rm = TRUE))
