lineitem |>
  fselect(l_partkey, l_shipmode, l_returnflag, l_extendedprice) |>
  join(fselect(part, p_partkey, p_size), on = c(l_partkey = "p_partkey"), how = "inner") |>
  fsubset((p_size <= 3 & l_shipmode == "SHIP") | (p_size >= 47 & l_shipmode == "MAIL")) |>
  fgroup_by(l_returnflag) |>
  fsummarise(items = GRPN(), gross = fsum(l_extendedprice))
