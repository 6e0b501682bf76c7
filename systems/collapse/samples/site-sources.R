hits |>
  fsubset(CounterID <= 3, CounterID, TraficSourceID) |>
  fcount(CounterID, TraficSourceID, name = "views", sort = TRUE)
