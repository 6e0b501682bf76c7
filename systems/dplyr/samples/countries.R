hits |>
  select(RegionID) |>
  inner_join(filter(regions, !is.na(Country)), by = "RegionID") |>
  count(Country, name = "views") |>
  arrange(desc(views), Country)
