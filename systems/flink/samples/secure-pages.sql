SELECT TraficSourceID, count(*) AS `views`
FROM hits
WHERE URL LIKE 'https://%'
GROUP BY TraficSourceID
ORDER BY TraficSourceID;
