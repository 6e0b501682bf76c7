-- With LIMIT, all keys must sort in one direction.
SELECT CounterID, count(*) AS views
FROM hits
GROUP BY CounterID
ORDER BY -views, CounterID
LIMIT 10;
