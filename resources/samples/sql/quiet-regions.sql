SELECT r.RegionID, r.RegionName, r.Country
FROM regions AS r
WHERE NOT EXISTS (SELECT 1 FROM hits AS h WHERE h.RegionID = r.RegionID)
ORDER BY r.RegionID;
