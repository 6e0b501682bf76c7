hits |> summarise(views = sum(grepl("погода", Title, fixed = TRUE)))
