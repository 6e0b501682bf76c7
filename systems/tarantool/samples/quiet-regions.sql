-- This release can fail an EXISTS whose subquery has several rows.
SELECT RegionID, RegionName, Country
FROM regions
WHERE RegionID NOT IN (SELECT RegionID FROM hits)
ORDER BY RegionID;
