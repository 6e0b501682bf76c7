SELECT UserID, CounterID, count(*) AS `views`
FROM hits
GROUP BY UserID, CounterID
ORDER BY `views` DESC, UserID, CounterID
LIMIT 10;
