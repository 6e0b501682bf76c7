SELECT extract(HOUR FROM EventTime) AS hour_of_day, count(*) AS views
FROM hits
GROUP BY extract(HOUR FROM EventTime)
ORDER BY hour_of_day;
