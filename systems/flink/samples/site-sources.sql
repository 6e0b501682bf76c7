SELECT CounterID, TraficSourceID, count(*) AS `views`
FROM hits
WHERE CounterID <= 3
GROUP BY CounterID, TraficSourceID
ORDER BY CounterID, TraficSourceID;
