hours <- hits[, .(views = .N), by = .(hour_start = EventTime - as.numeric(EventTime) %% 3600)]
hours[order(-views, hour_start)] |> head(5)
