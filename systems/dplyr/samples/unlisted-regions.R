hits |>
  count(RegionID, name = "views") |>
  anti_join(regions, by = "RegionID") |>
  arrange(desc(views), RegionID) |>
  head(5)
