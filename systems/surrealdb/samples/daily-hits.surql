SELECT EventDate, count() AS views, math::sum(IsDownload) AS downloads
FROM hits
GROUP BY EventDate
ORDER BY EventDate;
