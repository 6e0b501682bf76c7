-- With LIMIT, all keys must sort in one direction.
SELECT URL, count(*) AS landings
FROM hits
WHERE TraficSourceID = 3
GROUP BY URL
ORDER BY -landings, URL
LIMIT 10;
