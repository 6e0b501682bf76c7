SELECT EventDate, count(*) AS `views`, sum(CAST(IsDownload AS BIGINT)) AS downloads
FROM hits
GROUP BY EventDate
ORDER BY EventDate;
