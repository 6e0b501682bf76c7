MATCH (r:regions)
WHERE NOT EXISTS { MATCH (h:hits) WHERE h.RegionID = r.RegionID }
RETURN r.RegionID, r.RegionName, r.Country
ORDER BY r.RegionID;
