hits |> select(no_such_column)
