hits |>
  select(TraficSourceID, URL) |>
  filter(TraficSourceID == 3) |>
  count(URL, name = "landings") |>
  arrange(desc(landings), URL) |>
  head(10)
