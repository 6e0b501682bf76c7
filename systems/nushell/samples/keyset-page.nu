open hits.msgpacks | where WatchID > 5255302440142515489 | select WatchID CounterID URL | sort-by WatchID | first 10
