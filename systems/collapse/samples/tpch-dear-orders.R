dear <- orders |> fsubset(o_totalprice > 250000, o_custkey) |> fcount(o_custkey, name = "placed")
customer |>
  fselect(c_custkey) |>
  join(dear, on = c(c_custkey = "o_custkey")) |>
  fmutate(placed = replace_na(placed, 0L)) |>
  fcount(placed, name = "customers", sort = TRUE)
