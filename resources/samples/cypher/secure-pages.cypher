MATCH (h:hits)
WHERE h.URL STARTS WITH 'https://'
RETURN h.TraficSourceID AS TraficSourceID, count(*) AS views
ORDER BY TraficSourceID;
