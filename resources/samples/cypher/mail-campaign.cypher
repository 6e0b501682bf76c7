MATCH (h:hits)
WHERE h.URL CONTAINS 'source=mail'
RETURN h.CounterID AS CounterID, count(*) AS views
ORDER BY views DESC, CounterID
LIMIT 5;
