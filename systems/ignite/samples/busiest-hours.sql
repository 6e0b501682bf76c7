SELECT floor(EventTime TO HOUR) AS hour_start, count(*) AS views
FROM hits
GROUP BY hour_start
ORDER BY views DESC, hour_start
LIMIT 5;
