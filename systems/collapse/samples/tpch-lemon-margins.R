lemon <- part |> fsubset(grepl("lemon", p_name, fixed = TRUE), p_partkey, p_mfgr)
offers <- partsupp |>
  fselect(ps_partkey, ps_suppkey, ps_supplycost) |>
  join(lemon, on = c(ps_partkey = "p_partkey"), how = "inner")
lineitem |>
  fselect(l_partkey, l_suppkey, l_quantity, l_extendedprice, l_discount) |>
  join(offers, on = c(l_partkey = "ps_partkey", l_suppkey = "ps_suppkey"), how = "inner", multiple = TRUE) |>
  fgroup_by(p_mfgr) |>
  fsummarise(margin = fsum(l_extendedprice * (1 - l_discount) - ps_supplycost * l_quantity))
