-- With LIMIT, all keys must sort in one direction.
-- A time is text.
SELECT substr(EventTime, 1, 13) || ':00:00' AS hour_start, count(*) AS views
FROM hits
GROUP BY hour_start
ORDER BY -views, hour_start
LIMIT 5;
