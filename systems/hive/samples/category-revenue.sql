SELECT coalesce(c.Category, 'other') AS kind, count(*) AS views, sum(c.PricePerHit) AS revenue
FROM hits AS h
JOIN counters AS c ON c.CounterID = h.CounterID
WHERE h.DontCountHits = 0
GROUP BY coalesce(c.Category, 'other')
ORDER BY kind;
