MATCH (h:hits)
RETURN count(DISTINCT h.CounterID) AS sites, count(DISTINCT h.RegionID) AS regions;
