hits |> fcount(EventDate, name = "views", sort = TRUE) |> fmutate(so_far = fcumsum(views))
