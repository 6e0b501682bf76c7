-- There are no correlated subqueries.
SELECT r.RegionName, h.EventTime AS last_hit
FROM regions AS r
LEFT JOIN (SELECT RegionID, max(EventTime) AS EventTime FROM hits) AS h ON h.RegionID = r.RegionID
WHERE r.Country = 'Germany'
ORDER BY r.RegionName;
