hits |>
  fcompute(user = keypos(UserID), keep = c("UserID", "EventTime")) |>
  fgroup_by(user) |>
  fsummarise(
    UserID = ffirst(UserID, na.rm = FALSE), views = GRPN(), first_seen = fmin(EventTime), last_seen = fmax(EventTime)
  ) |>
  roworder(-views, user) |>
  fselect(-user) |>
  head(10)
