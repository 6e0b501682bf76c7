open hits.msgpacks
| select EventTime WatchID Title
| sort-by { 0 - ($in.EventTime | into int) } WatchID
| skip 100
| first 10
