SELECT h.RegionID, count(*) AS `views`
FROM hits AS h
LEFT JOIN regions AS r ON r.RegionID = h.RegionID
WHERE r.RegionName IS NULL
GROUP BY h.RegionID
ORDER BY `views` DESC, h.RegionID
LIMIT 5;
