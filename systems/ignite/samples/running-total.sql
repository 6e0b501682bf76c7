-- A join stands in for the window.
SELECT daily.EventDate, daily.views, sum(earlier.views) AS so_far
FROM (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate) AS daily
JOIN (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate) AS earlier
  ON earlier.EventDate <= daily.EventDate
GROUP BY daily.EventDate, daily.views
ORDER BY daily.EventDate;
