SELECT CAST(date_format(EventTime, '%Y-%m-%d %H:00:00') AS DATETIME) AS hour_start, count(*) AS views
FROM hits
GROUP BY hour_start
ORDER BY views DESC, hour_start
LIMIT 5;
