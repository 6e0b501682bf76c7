hits |> fcount(CounterID, name = "views") |> roworder(-views, CounterID) |> head(10)
