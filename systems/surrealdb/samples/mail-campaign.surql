SELECT CounterID, count() AS views
FROM hits
WHERE string::contains(URL, 'source=mail')
GROUP BY CounterID
ORDER BY views DESC, CounterID
LIMIT 5;
