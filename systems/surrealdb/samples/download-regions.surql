SELECT RegionID, downloads
FROM (SELECT RegionID, count() AS downloads FROM hits WHERE IsDownload = 1 GROUP BY RegionID)
WHERE downloads >= 5
ORDER BY RegionID;
