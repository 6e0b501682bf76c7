hits[URL %flike% "source=mail", .(views = .N), by = CounterID][order(-views, CounterID)] |> head(5)
