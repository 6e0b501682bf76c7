MATCH (h:hits)
WHERE h.CounterID <= 3
RETURN h.CounterID AS CounterID, h.TraficSourceID AS TraficSourceID, count(*) AS views
ORDER BY CounterID, TraficSourceID;
