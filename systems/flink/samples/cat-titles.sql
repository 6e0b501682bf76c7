SELECT Title, count(*) AS `views`
FROM hits
WHERE Title LIKE '%🐱%'
GROUP BY Title
ORDER BY `views` DESC, Title
LIMIT 5;
