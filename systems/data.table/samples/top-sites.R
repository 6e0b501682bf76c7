hits[, .(views = .N), by = CounterID][order(-views, CounterID)] |> head(10)
