hits |> count(UserID, CounterID, name = "views") |> arrange(desc(views), UserID, CounterID) |> head(10)
