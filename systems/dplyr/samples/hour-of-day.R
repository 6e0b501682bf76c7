hits |> count(hour_of_day = as.POSIXlt(EventTime)$hour, name = "views")
