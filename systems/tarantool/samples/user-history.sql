-- With LIMIT, all keys must sort in one direction.
SELECT EventTime, WatchID, URL
FROM hits
WHERE UserID = -232868512402388698
ORDER BY EventTime DESC, -WatchID DESC
LIMIT 10;
