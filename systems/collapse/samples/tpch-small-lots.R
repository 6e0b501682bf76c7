brand <- part |> fsubset(p_brand == "Brand#42", p_partkey)
lineitem |>
  fselect(l_partkey, l_quantity, l_extendedprice, l_shipinstruct) |>
  join(brand, on = c(l_partkey = "p_partkey"), how = "inner") |>
  fsubset(2 * l_quantity < fbetween(l_quantity, l_partkey)) |>
  fgroup_by(l_shipinstruct) |>
  fsummarise(items = GRPN(), gross = fsum(l_extendedprice))
