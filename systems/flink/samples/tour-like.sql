-- The titles have both "football" and "Football".
SELECT count(*) AS `views`
FROM hits
WHERE Title LIKE 'football%';
