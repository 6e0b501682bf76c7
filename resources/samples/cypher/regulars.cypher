MATCH (h:hits)
RETURN h.UserID AS UserID, h.CounterID AS CounterID, count(*) AS views
ORDER BY views DESC, UserID, CounterID
LIMIT 10;
