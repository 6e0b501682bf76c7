hits |>
  select(Title) |>
  filter(grepl("🐱", Title, fixed = TRUE)) |>
  count(Title, name = "views") |>
  arrange(desc(views), Title) |>
  head(5)
