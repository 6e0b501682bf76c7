hits |> fcompute(hour_of_day = as.POSIXlt(EventTime)$hour) |> fcount(hour_of_day, name = "views", sort = TRUE)
