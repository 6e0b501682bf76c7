SELECT TraficSourceID, count(*) AS `views`, sum(CAST(IsRefresh AS BIGINT)) AS refreshes
FROM hits
GROUP BY TraficSourceID
ORDER BY TraficSourceID;
