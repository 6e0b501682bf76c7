debtors <- customer |> fsubset(c_acctbal < 0, c_custkey)
late <- lineitem |> fsubset(l_shipdate > l_commitdate, l_orderkey)
orders |>
  fselect(o_orderkey, o_custkey, o_orderpriority) |>
  join(debtors, on = c(o_custkey = "c_custkey"), how = "inner") |>
  join(late, on = c(o_orderkey = "l_orderkey"), how = "semi") |>
  fcount(o_orderpriority, name = "placed", sort = TRUE)
