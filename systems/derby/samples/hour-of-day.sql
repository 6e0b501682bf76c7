SELECT hour(EventTime) AS hour_of_day, count(*) AS views
FROM hits
GROUP BY hour(EventTime)
ORDER BY hour_of_day;
