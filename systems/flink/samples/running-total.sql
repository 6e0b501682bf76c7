SELECT EventDate, `views`, sum(`views`) OVER (ORDER BY EventDate) AS so_far
FROM (SELECT EventDate, count(*) AS `views` FROM hits GROUP BY EventDate) AS daily
ORDER BY EventDate;
