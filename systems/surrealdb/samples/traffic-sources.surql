SELECT TraficSourceID, count() AS views, math::sum(IsRefresh) AS refreshes
FROM hits
GROUP BY TraficSourceID
ORDER BY TraficSourceID;
