places <- nation |> join(region, on = c(n_regionkey = "r_regionkey")) |> fselect(n_nationkey, r_name)
recent <- orders |> fsubset(o_orderdate >= as.Date("1998-01-01"), o_custkey)
customer |>
  fselect(c_custkey, c_nationkey, c_acctbal) |>
  join(recent, on = c(c_custkey = "o_custkey"), how = "anti") |>
  join(places, on = c(c_nationkey = "n_nationkey"), how = "inner") |>
  fgroup_by(r_name) |>
  fsummarise(customers = GRPN(), balance = fsum(c_acctbal))
