SELECT EventDate, count(*) AS views, sum(IsDownload) AS downloads
FROM hits
GROUP BY EventDate
ORDER BY EventDate;
