noon <- as.POSIXct("2013-07-15 12:00:00")
at_lunch <- hits[EventTime >= noon & EventTime < noon + 2 * 3600, .(EventTime, WatchID, CounterID)]
at_lunch[order(EventTime, WatchID)] |> head(10)
