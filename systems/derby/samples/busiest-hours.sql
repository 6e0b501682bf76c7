SELECT {fn timestampadd(SQL_TSI_HOUR, hour_of_day, timestamp(on_date, time('00:00:00')))} AS hour_start, count(*) AS views
FROM (SELECT date(EventTime), hour(EventTime) FROM hits) AS hours (on_date, hour_of_day)
GROUP BY on_date, hour_of_day
ORDER BY views DESC, hour_start
FETCH FIRST 5 ROWS ONLY;
