SELECT time::hour(EventTime) AS hour_of_day, count() AS views
FROM hits
GROUP BY hour_of_day
ORDER BY hour_of_day;
