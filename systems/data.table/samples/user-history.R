visits <- hits[UserID == as.integer64("-232868512402388698"), .(EventTime, WatchID, URL)]
visits[order(-EventTime, WatchID)] |> head(10)
