hits |>
  select(EventDate, UserID) |>
  filter(EventDate <= as.Date("2013-07-07")) |>
  group_by(EventDate) |>
  summarise(users = n_distinct(UserID))
