MATCH (h:hits)
RETURN h.TraficSourceID AS TraficSourceID, count(*) AS views, sum(h.IsRefresh) AS refreshes
ORDER BY TraficSourceID;
