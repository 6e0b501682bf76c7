SELECT EventDate, count(DISTINCT UserID) AS users
FROM hits
WHERE EventDate <= DATE '2013-07-07'
GROUP BY EventDate
ORDER BY EventDate;
