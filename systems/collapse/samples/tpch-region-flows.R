places <- nation |> join(region, on = c(n_regionkey = "r_regionkey")) |> fselect(n_nationkey, r_name)
sellers <- supplier |> join(places, on = c(s_nationkey = "n_nationkey")) |> fselect(s_suppkey, seller_region = r_name)
buyers <- customer |> join(places, on = c(c_nationkey = "n_nationkey")) |> fselect(c_custkey, buyer_region = r_name)
lineitem |>
  fsubset(
    l_shipdate >= as.Date("1997-01-01") & l_shipdate < as.Date("1997-04-01"),
    l_orderkey, l_suppkey, l_extendedprice, l_discount
  ) |>
  join(sellers, on = c(l_suppkey = "s_suppkey"), how = "inner") |>
  join(fselect(orders, o_orderkey, o_custkey), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  join(buyers, on = c(o_custkey = "c_custkey"), how = "inner") |>
  fgroup_by(seller_region, buyer_region) |>
  fsummarise(revenue = fsum(l_extendedprice * (1 - l_discount)))
