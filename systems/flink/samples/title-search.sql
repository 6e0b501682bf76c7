SELECT count(*) AS `views`
FROM hits
WHERE Title LIKE '%погода%';
