SELECT date_trunc('hour', EventTime) AS hour_start, count(*) AS views
FROM hits
GROUP BY 1
ORDER BY views DESC, hour_start
LIMIT 5;
