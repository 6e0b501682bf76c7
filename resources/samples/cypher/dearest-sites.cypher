MATCH (c:counters)
WHERE c.Category IS NOT NULL AND c.PricePerHit IS NOT NULL
  AND NOT EXISTS { MATCH (peer:counters) WHERE peer.Category = c.Category AND peer.PricePerHit > c.PricePerHit }
RETURN c.Category, c.Site, c.PricePerHit
ORDER BY c.Category, c.Site;
