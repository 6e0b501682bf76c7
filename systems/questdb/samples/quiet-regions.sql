-- There are no correlated subqueries.
SELECT r.RegionID, r.RegionName, r.Country
FROM regions AS r
LEFT JOIN (SELECT DISTINCT RegionID FROM hits) AS h ON h.RegionID = r.RegionID
WHERE h.RegionID IS NULL
ORDER BY r.RegionID;
