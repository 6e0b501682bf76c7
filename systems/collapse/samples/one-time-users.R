hits |> fcompute(user = keypos(UserID)) |> fcount(user) |> fsummarise(users = sum(N == 1))
