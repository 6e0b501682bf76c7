hits |> fsummarise(views = sum(grepl("/(news|article)/[0-9]{3}$", URL, perl = TRUE)))
