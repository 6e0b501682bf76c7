-- Opteryx takes a correlated subquery only in WHERE.
SELECT r.RegionName, max(h.EventTime) AS last_hit
FROM regions AS r
LEFT JOIN hits AS h ON h.RegionID = r.RegionID
WHERE r.Country = 'Germany'
GROUP BY r.RegionID, r.RegionName
ORDER BY r.RegionName;
