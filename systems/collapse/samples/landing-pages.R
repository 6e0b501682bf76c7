hits |> fsubset(TraficSourceID == 3, URL) |> fcount(URL, name = "landings") |> roworder(-landings, URL) |> head(10)
