SELECT EventTime, WatchID, CounterID
FROM hits
WHERE EventTime >= '2013-07-15 12:00:00' AND EventTime < '2013-07-15 14:00:00'
ORDER BY EventTime, WatchID
FETCH FIRST 10 ROWS ONLY;
