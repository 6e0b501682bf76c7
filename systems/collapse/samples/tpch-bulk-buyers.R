lineitem |>
  fgroup_by(l_orderkey) |>
  fsummarise(units = fsum(l_quantity)) |>
  fsubset(units > 200) |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(fselect(customer, c_custkey, c_name), on = c(o_custkey = "c_custkey"), how = "inner") |>
  fgroup_by(c_name) |>
  fsummarise(placed = GRPN(), all_units = fsum(units)) |>
  roworder(-placed, c_name) |>
  head(10)
