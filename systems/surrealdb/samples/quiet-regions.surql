LET $busy = (SELECT RegionID FROM hits GROUP BY RegionID).RegionID;
SELECT RegionID, RegionName, Country
FROM regions
WHERE RegionID NOT IN $busy
ORDER BY RegionID;
