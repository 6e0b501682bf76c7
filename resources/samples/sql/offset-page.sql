SELECT EventTime, WatchID, Title
FROM hits
ORDER BY EventTime DESC, WatchID
LIMIT 10 OFFSET 100;
