SELECT EventDate, count(DISTINCT UserID) AS users
FROM hits
WHERE EventDate <= '2013-07-07'::DATE
GROUP BY EventDate
ORDER BY EventDate;
