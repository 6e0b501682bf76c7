hits |>
  select(CounterID, URL) |>
  filter(grepl("source=mail", URL, fixed = TRUE)) |>
  count(CounterID, name = "views") |>
  arrange(desc(views), CounterID) |>
  head(5)
