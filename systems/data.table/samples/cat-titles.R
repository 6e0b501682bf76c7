hits[Title %flike% "🐱", .(views = .N), by = Title][order(-views, Title)] |> head(5)
