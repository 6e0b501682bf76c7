lineitem |>
  fselect(l_orderkey, l_partkey, l_quantity) |>
  join(fselect(part, p_partkey, p_mfgr), on = c(l_partkey = "p_partkey"), how = "inner") |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(fselect(customer, c_custkey, c_mktsegment), on = c(o_custkey = "c_custkey"), how = "inner") |>
  fgroup_by(c_mktsegment) |>
  fsummarise(units = fsum(l_quantity), own_units = fsum(l_quantity * (p_mfgr == "Manufacturer#3")))
