hits[, .(views = .N), by = .(UserID, CounterID)][order(-views, UserID, CounterID)] |> head(10)
