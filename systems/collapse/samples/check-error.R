hits |> fsubset(no_such_column > 0)
