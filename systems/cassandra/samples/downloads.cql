SELECT count(*) AS downloads
FROM hits
WHERE IsDownload = 1 AND IsRefresh = 0
ALLOW FILTERING;
