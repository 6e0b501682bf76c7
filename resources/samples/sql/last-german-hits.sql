SELECT r.RegionName, (SELECT max(h.EventTime) FROM hits AS h WHERE h.RegionID = r.RegionID) AS last_hit
FROM regions AS r
WHERE r.Country = 'Germany'
ORDER BY r.RegionName;
