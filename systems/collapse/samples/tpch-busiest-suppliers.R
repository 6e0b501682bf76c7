places <- nation |> join(region, on = c(n_regionkey = "r_regionkey")) |> fselect(n_nationkey, r_name)
sellers <- supplier |> join(places, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, s_name, r_name)
lineitem |>
  fcount(l_suppkey, name = "items") |>
  join(sellers, on = c(l_suppkey = "s_suppkey"), how = "inner") |>
  fsubset(items == fmax(items, r_name, TRA = "fill"), r_name, s_name, items) |>
  roworder(r_name, s_name)
