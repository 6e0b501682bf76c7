-- A plain LEFT JOIN fills in defaults such as '', not NULLs.
SELECT h.RegionID, count(*) AS views
FROM hits AS h
LEFT ANTI JOIN regions AS r ON r.RegionID = h.RegionID
GROUP BY h.RegionID
ORDER BY views DESC, h.RegionID
LIMIT 5;
