jumbo <- part |> fsubset(p_container %in% c("JUMBO BOX", "JUMBO CASE"), p_partkey)
lineitem |>
  fselect(l_partkey, l_shipmode, l_quantity) |>
  join(jumbo, on = c(l_partkey = "p_partkey"), how = "inner") |>
  fgroup_by(l_shipmode) |>
  fsummarise(items = GRPN(), units = fsum(l_quantity))
