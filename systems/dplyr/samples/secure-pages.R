hits |>
  select(TraficSourceID, URL) |>
  filter(startsWith(URL, "https://")) |>
  count(TraficSourceID, name = "views")
