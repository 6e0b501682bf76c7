-- With LIMIT, all keys must sort in one direction.
SELECT UserID, CounterID, count(*) AS views
FROM hits
GROUP BY UserID, CounterID
ORDER BY -views, UserID, CounterID
LIMIT 10;
