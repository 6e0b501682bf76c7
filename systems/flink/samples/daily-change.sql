SELECT EventDate, `views`, `views` - lag(`views`) OVER (ORDER BY EventDate) AS growth
FROM (SELECT EventDate, count(*) AS `views` FROM hits GROUP BY EventDate) AS daily
ORDER BY EventDate;
