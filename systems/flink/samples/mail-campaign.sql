SELECT CounterID, count(*) AS `views`
FROM hits
WHERE URL LIKE '%source=mail%'
GROUP BY CounterID
ORDER BY `views` DESC, CounterID
LIMIT 5;
