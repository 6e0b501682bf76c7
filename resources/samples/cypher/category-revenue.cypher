MATCH (h:hits {DontCountHits: 0}), (c:counters)
WHERE c.CounterID = h.CounterID
RETURN coalesce(c.Category, 'other') AS kind, count(*) AS views, sum(c.PricePerHit) AS revenue
ORDER BY kind;
