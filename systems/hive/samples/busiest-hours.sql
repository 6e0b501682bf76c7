SELECT floor(EventTime TO HOUR) AS hour_start, count(*) AS views
FROM hits
GROUP BY floor(EventTime TO HOUR)
ORDER BY views DESC, hour_start
LIMIT 5;
