MATCH (h:hits)
RETURN h.CounterID AS CounterID, count(*) AS views
ORDER BY views DESC, CounterID
LIMIT 10;
