buyers <- customer |> fsubset(c_mktsegment == "MACHINERY", c_custkey, c_name)
partly <- orders |>
  fsubset(o_orderstatus == "P", o_orderkey, o_custkey) |>
  join(buyers, on = c(o_custkey = "c_custkey"), how = "inner")
lineitem |>
  fsubset(l_linestatus == "O", l_orderkey, l_extendedprice, l_discount) |>
  join(partly, on = c(l_orderkey = "o_orderkey"), how = "inner") |>
  fgroup_by(l_orderkey, c_name) |>
  fsummarise(outstanding = fsum(l_extendedprice * (1 - l_discount))) |>
  roworder(-outstanding, l_orderkey) |>
  head(10)
