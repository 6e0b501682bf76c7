MATCH (h:hits)
RETURN date_part('hour', h.EventTime) AS hour_of_day, count(*) AS views
ORDER BY hour_of_day;
