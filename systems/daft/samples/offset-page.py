hits.select("EventTime", "WatchID", "Title").sort(["EventTime", "WatchID"], desc=[True, False]).offset(100).limit(10)
