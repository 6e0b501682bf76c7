hits |>
  fsubset(SearchEngineID == 1 & SearchPhrase != "", SearchPhrase) |>
  fcount(SearchPhrase, name = "searches") |>
  roworder(-searches, SearchPhrase) |>
  head(10)
