SELECT EventTime, WatchID, Title
FROM hits
ORDER BY EventTime DESC, WatchID
OFFSET 100 LIMIT 10;
