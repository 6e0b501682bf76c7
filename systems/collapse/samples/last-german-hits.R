latest <- hits |> fgroup_by(RegionID) |> fsummarise(last_hit = fmax(EventTime))
regions |>
  fsubset(Country == "Germany") |>
  join(latest, on = "RegionID") |>
  fselect(RegionName, last_hit) |>
  roworder(RegionName)
