hits |> fsubset(MobilePhone != 0, UserID) |> fsummarise(users = fndistinct(keypos(UserID)))
