hits |>
  select(CounterID, TraficSourceID) |>
  filter(CounterID <= 3) |>
  count(CounterID, TraficSourceID, name = "views")
