hits |>
  fcount(TraficSourceID, CounterID, name = "views") |>
  roworder(TraficSourceID, -views, CounterID) |>
  fmutate(place = fcumsum(alloc(1L, length(views)), TraficSourceID)) |>
  fsubset(place <= 3, TraficSourceID, place, CounterID, views)
