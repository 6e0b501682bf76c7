open hits.msgpacks
| where UserID == -232868512402388698
| select EventTime WatchID URL
| sort-by { 0 - ($in.EventTime | into int) } WatchID
| first 10
