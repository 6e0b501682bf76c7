SELECT TraficSourceID, count() AS views
FROM hits
WHERE string::starts_with(URL, 'https://')
GROUP BY TraficSourceID
ORDER BY TraficSourceID;
