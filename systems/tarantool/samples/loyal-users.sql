-- With LIMIT, all keys must sort in one direction.
SELECT UserID, count(*) AS views, min(EventTime) AS first_seen, max(EventTime) AS last_seen
FROM hits
GROUP BY UserID
ORDER BY -views, UserID
LIMIT 10;
