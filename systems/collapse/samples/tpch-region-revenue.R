lineitem |>
  fcompute(paid = l_extendedprice * (1 - l_discount), keep = "l_orderkey") |>
  join(
    fsubset(orders, o_orderdate >= as.Date("1996-01-01") & o_orderdate < as.Date("1997-01-01"), o_orderkey, o_custkey),
    on = c(l_orderkey = "o_orderkey"), how = "inner"
  ) |>
  join(fselect(customer, c_custkey, c_nationkey), on = c(o_custkey = "c_custkey"), how = "inner") |>
  join(fselect(nation, n_nationkey, n_regionkey), on = c(c_nationkey = "n_nationkey"), how = "inner") |>
  join(fselect(region, r_regionkey, r_name), on = c(n_regionkey = "r_regionkey"), how = "inner") |>
  fgroup_by(r_name) |>
  fsummarise(items = GRPN(), revenue = fsum(paid))
