get("THE_TABLE") |>
  select(value = "THE_COLUMN") |>
  filter(!is.na(value)) |>
  count(value, name = "times") |>
  arrange(desc(times), value) |>
  head(10)
