SELECT EventTime, WatchID, Title
FROM hits
ORDER BY EventTime DESC, WatchID
LIMIT 100, 110;
