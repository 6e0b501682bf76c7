MATCH (h:hits)
WITH h.RegionID AS RegionID, count(*) AS views
WHERE NOT EXISTS { MATCH (r:regions) WHERE r.RegionID = RegionID }
RETURN RegionID, views
ORDER BY views DESC, RegionID
LIMIT 5;
