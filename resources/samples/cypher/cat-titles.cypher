MATCH (h:hits)
WHERE h.Title CONTAINS '🐱'
RETURN h.Title AS Title, count(*) AS views
ORDER BY views DESC, Title
LIMIT 5;
