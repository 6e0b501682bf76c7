-- There are no joins, so each site's count looks its counter up.
SELECT counter.Category ?? 'other' AS kind, math::sum(views) AS views,
       math::sum(views * (counter.PricePerHit ?? 0)) AS revenue
FROM (
    SELECT (SELECT Category, PricePerHit FROM counters WHERE CounterID = $parent.CounterID)[0] AS counter, views
    FROM (SELECT CounterID, count() AS views FROM hits WHERE DontCountHits = 0 GROUP BY CounterID)
)
WHERE counter != NONE
GROUP BY kind
ORDER BY kind;
