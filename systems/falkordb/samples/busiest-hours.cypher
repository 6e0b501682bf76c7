MATCH (h:hits)
WITH h.EventTime AS t
RETURN localdatetime({year: t.year, month: t.month, day: t.day, hour: t.hour}) AS hour_start, count(*) AS views
ORDER BY views DESC, hour_start
LIMIT 5;
