hits |>
  fselect(RegionID) |>
  join(fsubset(regions, !is.na(Country), RegionID, Country), on = "RegionID", how = "inner") |>
  fcount(Country, name = "views") |>
  roworder(-views, Country)
