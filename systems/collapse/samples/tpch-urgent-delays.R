urgent <- orders |> fsubset(o_orderpriority == "1-URGENT", o_orderkey)
sellers <- supplier |> join(nation, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, n_name)
lineitem |>
  fselect(l_orderkey, l_suppkey, l_commitdate, l_receiptdate) |>
  join(urgent, on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(sellers, on = c(l_suppkey = "s_suppkey"), how = "inner") |>
  fgroup_by(n_name) |>
  fsummarise(items = GRPN(), late_items = fsum(l_receiptdate > l_commitdate))
