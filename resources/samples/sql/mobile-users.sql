SELECT count(DISTINCT UserID) AS users
FROM hits
WHERE MobilePhone <> 0;
