get("THE_TABLE") |>
  select(value = "THE_COLUMN") |>
  summarise(lowest = min(value, na.rm = TRUE), highest = max(value, na.rm = TRUE))
