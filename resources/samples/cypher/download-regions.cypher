MATCH (h:hits {IsDownload: 1})
WITH h.RegionID AS RegionID, count(*) AS downloads
WHERE downloads >= 5
RETURN RegionID, downloads
ORDER BY RegionID;
