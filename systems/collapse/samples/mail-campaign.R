hits |>
  fsubset(grepl("source=mail", URL, fixed = TRUE), CounterID) |>
  fcount(CounterID, name = "views") |>
  roworder(-views, CounterID) |>
  head(5)
