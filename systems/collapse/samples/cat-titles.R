hits |>
  fsubset(grepl("🐱", Title, fixed = TRUE), Title) |>
  fcount(Title, name = "views") |>
  roworder(-views, Title) |>
  head(5)
