inputs | select(.WatchID == 5255302440142515489) | {UserID, EventTime, URL, Title}
