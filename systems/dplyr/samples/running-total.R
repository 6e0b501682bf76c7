hits |> count(EventDate, name = "views") |> mutate(so_far = cumsum(views))
