buyers <- customer |> join(nation, on = c(c_nationkey = "n_nationkey")) |> fselect(c_custkey, n_name)
lineitem |>
  fselect(l_orderkey, l_partkey) |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  funique() |>
  fcount(o_custkey, l_partkey) |>
  fsubset(N > 1) |>
  join(buyers, on = c(o_custkey = "c_custkey"), how = "inner") |>
  fcount(n_name, name = "repeats", sort = TRUE)
