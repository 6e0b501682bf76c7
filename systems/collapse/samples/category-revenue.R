hits |>
  fsubset(DontCountHits == 0, CounterID) |>
  join(counters, on = "CounterID", how = "inner") |>
  fmutate(kind = replace_na(Category, "other")) |>
  fgroup_by(kind) |>
  fsummarise(views = GRPN(), revenue = fsum(PricePerHit))
