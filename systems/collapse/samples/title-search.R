hits |> fsummarise(views = sum(grepl("погода", Title, fixed = TRUE)))
