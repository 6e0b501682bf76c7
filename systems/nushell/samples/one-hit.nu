open hits.msgpacks | where WatchID == 5255302440142515489 | select UserID EventTime URL Title
