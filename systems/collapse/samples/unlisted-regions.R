hits |>
  fselect(RegionID) |>
  join(regions, on = "RegionID", how = "anti") |>
  fcount(RegionID, name = "views") |>
  roworder(-views, RegionID) |>
  head(5)
