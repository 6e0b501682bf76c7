hits |>
  count(TraficSourceID, CounterID, name = "views") |>
  arrange(TraficSourceID, desc(views), CounterID) |>
  mutate(place = row_number(), .by = TraficSourceID, .after = TraficSourceID) |>
  filter(place <= 3)
