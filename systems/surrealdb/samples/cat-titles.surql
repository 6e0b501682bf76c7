SELECT Title, count() AS views
FROM hits
WHERE string::contains(Title, '🐱')
GROUP BY Title
ORDER BY views DESC, Title
LIMIT 5;
