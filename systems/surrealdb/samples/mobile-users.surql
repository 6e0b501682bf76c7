SELECT count() AS users
FROM (SELECT UserID FROM hits WHERE MobilePhone != 0 GROUP BY UserID)
GROUP ALL;
