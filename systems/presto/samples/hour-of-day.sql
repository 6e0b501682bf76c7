SELECT extract(HOUR FROM EventTime) AS hour_of_day, count(*) AS views
FROM hits
GROUP BY 1
ORDER BY hour_of_day;
