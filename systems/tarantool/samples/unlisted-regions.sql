-- With LIMIT, all keys must sort in one direction.
SELECT h.RegionID, count(*) AS views
FROM hits AS h
LEFT JOIN regions AS r ON r.RegionID = h.RegionID
WHERE r.RegionName IS NULL
GROUP BY h.RegionID
ORDER BY -views, h.RegionID
LIMIT 5;
