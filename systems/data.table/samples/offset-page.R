hits[hits[, .I[order(-EventTime, WatchID)]][101:110], .(EventTime, WatchID, Title)]
