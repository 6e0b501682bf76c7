sellers <- supplier |> join(nation, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, n_name, n_regionkey)
partsupp |>
  fsubset(ps_supplycost > 990, ps_suppkey, ps_availqty) |>
  join(sellers, on = c(ps_suppkey = "s_suppkey"), how = "inner") |>
  fgroup_by(n_name, n_regionkey) |>
  fsummarise(units = fsum(as.numeric(ps_availqty))) |>
  fmutate(region_units = fsum(units, n_regionkey, TRA = "fill")) |>
  fsubset(units > region_units * 0.2, n_name, units, region_units)
