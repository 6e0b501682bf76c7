hits |> summarise(users = n_distinct(UserID[MobilePhone != 0]))
