SELECT r.Country, count(*) AS `views`
FROM hits AS h
JOIN regions AS r ON r.RegionID = h.RegionID
WHERE r.Country IS NOT NULL
GROUP BY r.Country
ORDER BY `views` DESC, r.Country;
