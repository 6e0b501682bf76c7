SELECT RegionName, array::max(SELECT VALUE EventTime FROM hits WHERE RegionID = $parent.RegionID) AS last_hit
FROM regions
WHERE Country = 'Germany'
ORDER BY RegionName;
