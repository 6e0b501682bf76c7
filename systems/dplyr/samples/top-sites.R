hits |> count(CounterID, name = "views") |> arrange(desc(views), CounterID) |> head(10)
