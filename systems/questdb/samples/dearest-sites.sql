-- There are no correlated subqueries.
SELECT c.Category, c.Site, c.PricePerHit
FROM counters AS c
JOIN (SELECT Category, max(PricePerHit) AS highest FROM counters) AS peer ON peer.Category = c.Category
WHERE c.PricePerHit = peer.highest AND c.Category IS NOT NULL
ORDER BY c.Category, c.Site;
