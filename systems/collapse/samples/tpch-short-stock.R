demand <- lineitem |>
  fsubset(l_shipdate >= as.Date("1997-01-01") & l_shipdate < as.Date("1998-01-01"), l_partkey, l_suppkey, l_quantity) |>
  fgroup_by(l_partkey, l_suppkey) |>
  fsummarise(units = fsum(l_quantity))
sellers <- supplier |> join(nation, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, n_name)
partsupp |>
  fselect(ps_partkey, ps_suppkey, ps_availqty) |>
  join(demand, on = c(ps_partkey = "l_partkey", ps_suppkey = "l_suppkey"), how = "inner") |>
  fsubset(ps_availqty < units) |>
  join(sellers, on = c(ps_suppkey = "s_suppkey"), how = "inner") |>
  fcount(n_name, name = "offers", sort = TRUE)
