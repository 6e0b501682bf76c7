SELECT UserID, count(*) AS `views`, min(EventTime) AS first_seen, max(EventTime) AS last_seen
FROM hits
GROUP BY UserID
ORDER BY `views` DESC, UserID
LIMIT 10;
