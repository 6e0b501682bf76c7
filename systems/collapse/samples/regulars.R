hits |>
  fcompute(user = keypos(UserID), keep = c("UserID", "CounterID")) |>
  fgroup_by(user, CounterID) |>
  fsummarise(UserID = ffirst(UserID, na.rm = FALSE), views = GRPN()) |>
  roworder(-views, user, CounterID) |>
  fselect(UserID, CounterID, views) |>
  head(10)
