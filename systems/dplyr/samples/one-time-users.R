hits |> count(UserID) |> summarise(users = sum(n == 1))
