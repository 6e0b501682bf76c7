MATCH (h:hits)
RETURN localdatetime.truncate('hour', h.EventTime) AS hour_start, count(*) AS views
ORDER BY views DESC, hour_start
LIMIT 5;
