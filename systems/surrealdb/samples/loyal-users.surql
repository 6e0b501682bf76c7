SELECT UserID, count() AS views, time::min(EventTime) AS first_seen, time::max(EventTime) AS last_seen
FROM hits
GROUP BY UserID
ORDER BY views DESC, UserID
LIMIT 10;
