SELECT URL, count() AS landings
FROM hits
WHERE TraficSourceID = 3
GROUP BY URL
ORDER BY landings DESC, URL
LIMIT 10;
