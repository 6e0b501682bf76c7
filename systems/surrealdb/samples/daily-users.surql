SELECT EventDate, count() AS users
FROM (SELECT EventDate, UserID FROM hits WHERE EventDate <= d'2013-07-07' GROUP BY EventDate, UserID)
GROUP BY EventDate
ORDER BY EventDate;
