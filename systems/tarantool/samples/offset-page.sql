-- With LIMIT, all keys must sort in one direction.
SELECT EventTime, WatchID, Title
FROM hits
ORDER BY EventTime DESC, -WatchID DESC
LIMIT 10 OFFSET 100;
