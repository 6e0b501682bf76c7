lineitem |>
  fselect(l_orderkey, l_suppkey, l_extendedprice, l_discount) |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(fselect(customer, c_custkey, c_nationkey), on = c(o_custkey = "c_custkey"), how = "inner") |>
  join(supplier, on = c(l_suppkey = "s_suppkey", c_nationkey = "s_nationkey"), how = "inner") |>
  join(fselect(nation, n_nationkey, n_name), on = c(c_nationkey = "n_nationkey"), how = "inner") |>
  fgroup_by(n_name) |>
  fsummarise(items = GRPN(), revenue = fsum(l_extendedprice * (1 - l_discount)))
