hits |>
  fsubset(UserID == as.integer64("-232868512402388698"), EventTime, WatchID, URL) |>
  fmutate(id = keypos(WatchID)) |>
  roworder(-EventTime, id) |>
  fselect(-id) |>
  head(10)
