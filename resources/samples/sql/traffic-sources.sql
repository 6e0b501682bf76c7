SELECT TraficSourceID, count(*) AS views, sum(IsRefresh) AS refreshes
FROM hits
GROUP BY TraficSourceID
ORDER BY TraficSourceID;
