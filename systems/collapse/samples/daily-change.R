hits |> fcount(EventDate, name = "views", sort = TRUE) |> fmutate(growth = fdiff(views))
