regions |>
  filter(Country == "Germany") |>
  left_join(summarise(hits, last_hit = max(EventTime), .by = RegionID), by = "RegionID") |>
  select(RegionName, last_hit) |>
  arrange(RegionName)
