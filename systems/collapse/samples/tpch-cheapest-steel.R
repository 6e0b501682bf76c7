steel <- part |> fsubset(grepl("STEEL", p_type, fixed = TRUE), p_partkey)
sellers <- supplier |> join(nation, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, n_name)
partsupp |>
  fselect(ps_partkey, ps_suppkey, ps_supplycost) |>
  join(steel, on = c(ps_partkey = "p_partkey"), how = "inner") |>
  fsubset(ps_supplycost == fmin(ps_supplycost, ps_partkey, TRA = "fill")) |>
  join(sellers, on = c(ps_suppkey = "s_suppkey"), how = "inner") |>
  fcount(n_name, name = "offers", sort = TRUE)
