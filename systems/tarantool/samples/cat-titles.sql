-- With LIMIT, all keys must sort in one direction.
SELECT Title, count(*) AS views
FROM hits
WHERE Title LIKE '%🐱%'
GROUP BY Title
ORDER BY -views, Title
LIMIT 5;
