hits[TraficSourceID == 3, .(landings = .N), by = URL][order(-landings, URL)] |> head(10)
