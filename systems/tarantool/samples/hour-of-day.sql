-- A time is text.
SELECT CAST(substr(EventTime, 12, 2) AS INTEGER) AS hour_of_day, count(*) AS views
FROM hits
GROUP BY hour_of_day
ORDER BY hour_of_day;
