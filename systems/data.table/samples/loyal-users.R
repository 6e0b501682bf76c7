users <- hits[, .(views = .N, first_seen = min(EventTime), last_seen = max(EventTime)), by = UserID]
users[order(-views, UserID)] |> head(10)
