SELECT CounterID, count(*) AS views
FROM hits
WHERE URL LIKE '%source=mail%'
GROUP BY CounterID
ORDER BY views DESC, CounterID
FETCH FIRST 5 ROWS ONLY;
