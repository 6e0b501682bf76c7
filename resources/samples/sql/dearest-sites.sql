SELECT c.Category, c.Site, c.PricePerHit
FROM counters AS c
WHERE c.PricePerHit = (SELECT max(peer.PricePerHit) FROM counters AS peer WHERE peer.Category = c.Category)
ORDER BY c.Category, c.Site;
