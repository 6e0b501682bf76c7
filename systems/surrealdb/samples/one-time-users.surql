SELECT count() AS users
FROM (SELECT UserID, count() AS views FROM hits GROUP BY UserID)
WHERE views = 1
GROUP ALL;
