counters |>
  filter(!is.na(Category)) |>
  slice_max(PricePerHit, by = Category) |>
  select(Category, Site, PricePerHit) |>
  arrange(Category, Site)
