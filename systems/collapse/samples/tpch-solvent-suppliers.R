partsupp |>
  fselect(ps_partkey, ps_suppkey) |>
  join(fsubset(part, p_size >= 48, p_partkey, p_brand), on = c(ps_partkey = "p_partkey"), how = "inner") |>
  join(fsubset(supplier, s_acctbal < 0, s_suppkey), on = c(ps_suppkey = "s_suppkey"), how = "anti") |>
  fgroup_by(p_brand) |>
  fsummarise(suppliers = fndistinct(ps_suppkey))
