hits |>
  select(SearchEngineID, SearchPhrase) |>
  filter(SearchEngineID == 1, SearchPhrase != "") |>
  count(SearchPhrase, name = "searches") |>
  arrange(desc(searches), SearchPhrase) |>
  head(10)
