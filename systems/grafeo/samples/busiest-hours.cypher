MATCH (h:hits)
RETURN date_trunc('hour', h.EventTime) AS hour_start, count(*) AS views
ORDER BY views DESC, hour_start
LIMIT 5;
