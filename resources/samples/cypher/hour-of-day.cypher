MATCH (h:hits)
RETURN h.EventTime.hour AS hour_of_day, count(*) AS views
ORDER BY hour_of_day;
