open hits.msgpacks
| where EventTime >= 2013-07-15T12:00:00 and EventTime < 2013-07-15T14:00:00
| select EventTime WatchID CounterID
| sort-by EventTime WatchID
| first 10
