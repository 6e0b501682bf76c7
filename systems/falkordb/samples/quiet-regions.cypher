// There is no EXISTS with a subquery.
MATCH (h:hits)
WITH collect(DISTINCT h.RegionID) AS busy
MATCH (r:regions)
WHERE NOT r.RegionID IN busy
RETURN r.RegionID, r.RegionName, r.Country
ORDER BY r.RegionID;
