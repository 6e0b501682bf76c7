SELECT dateadd(HOUR, extract(HOUR FROM EventTime), CAST(CAST(EventTime AS DATE) AS TIMESTAMP)) AS hour_start,
       count(*) AS views
FROM hits
GROUP BY hour_start
ORDER BY views DESC, hour_start
FETCH FIRST 5 ROWS ONLY;
