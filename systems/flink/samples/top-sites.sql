SELECT CounterID, count(*) AS `views`
FROM hits
GROUP BY CounterID
ORDER BY `views` DESC, CounterID
LIMIT 10;
