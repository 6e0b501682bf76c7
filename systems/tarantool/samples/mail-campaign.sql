-- With LIMIT, all keys must sort in one direction.
SELECT CounterID, count(*) AS views
FROM hits
WHERE URL LIKE '%source=mail%'
GROUP BY CounterID
ORDER BY -views, CounterID
LIMIT 5;
