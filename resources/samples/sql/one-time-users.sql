SELECT count(*) AS users
FROM (SELECT UserID FROM hits GROUP BY UserID HAVING count(*) = 1) AS once;
