SELECT RegionID, count(*) AS downloads
FROM hits
WHERE IsDownload = 1
GROUP BY RegionID
HAVING count(*) >= 5
ORDER BY RegionID;
