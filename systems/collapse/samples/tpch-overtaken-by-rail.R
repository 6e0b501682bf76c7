air <- lineitem |> fsubset(l_shipmode == "AIR", l_orderkey, by_air = l_receiptdate)
rail <- lineitem |> fsubset(l_shipmode == "RAIL", l_orderkey, by_rail = l_receiptdate)
air |>
  join(rail, on = "l_orderkey", how = "inner", multiple = TRUE) |>
  fsubset(by_rail < by_air) |>
  join(fselect(orders, o_orderkey, o_orderpriority), on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  fcount(o_orderpriority, name = "pairs", sort = TRUE)
