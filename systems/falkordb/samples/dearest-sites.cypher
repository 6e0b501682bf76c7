MATCH (peer:counters)
WITH peer.Category AS category, max(peer.PricePerHit) AS highest
MATCH (c:counters)
WHERE c.Category = category AND c.PricePerHit = highest
RETURN c.Category, c.Site, c.PricePerHit
ORDER BY c.Category, c.Site;
