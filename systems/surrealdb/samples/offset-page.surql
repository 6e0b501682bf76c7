SELECT EventTime, WatchID, Title
FROM hits
ORDER BY EventTime DESC, WatchID
LIMIT 10 START 100;
