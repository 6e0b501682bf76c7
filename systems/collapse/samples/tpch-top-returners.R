buyers <- customer |> join(nation, on = c(c_nationkey = "n_nationkey")) |> fselect(c_custkey, c_name, n_name)
lineitem |>
  fsubset(l_returnflag == "R", l_orderkey) |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(buyers, on = c(o_custkey = "c_custkey"), how = "inner") |>
  fcount(c_name, n_name, name = "items") |>
  roworder(-items, c_name) |>
  head(10)
