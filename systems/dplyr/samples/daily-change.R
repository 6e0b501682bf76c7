hits |> count(EventDate, name = "views") |> mutate(growth = views - lag(views))
