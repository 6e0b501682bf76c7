hits |>
  fcompute(id = keypos(WatchID), keep = c("EventTime", "WatchID", "Title")) |>
  roworder(-EventTime, id) |>
  fsubset(101:110, EventTime, WatchID, Title)
