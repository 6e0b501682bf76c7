hits |> fsubset(startsWith(URL, "https://"), TraficSourceID) |> fcount(TraficSourceID, name = "views", sort = TRUE)
