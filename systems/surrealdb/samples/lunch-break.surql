SELECT EventTime, WatchID, CounterID
FROM hits
WHERE EventTime >= d'2013-07-15T12:00:00Z' AND EventTime < d'2013-07-15T14:00:00Z'
ORDER BY EventTime, WatchID
LIMIT 10;
