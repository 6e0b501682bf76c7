SELECT Category, Site, PricePerHit
FROM counters
WHERE Category != NULL AND PricePerHit != NULL
  AND PricePerHit = array::max(SELECT VALUE PricePerHit FROM counters WHERE Category = $parent.Category)
ORDER BY Category, Site;
