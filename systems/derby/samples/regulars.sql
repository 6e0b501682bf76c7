SELECT UserID, CounterID, count(*) AS views
FROM hits
GROUP BY UserID, CounterID
ORDER BY views DESC, UserID, CounterID
FETCH FIRST 10 ROWS ONLY;
