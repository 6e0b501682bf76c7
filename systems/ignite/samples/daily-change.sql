-- A join stands in for the window.
SELECT daily.EventDate, daily.views, daily.views - earlier.views AS growth
FROM (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate) AS daily
LEFT JOIN (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate) AS earlier
  ON earlier.EventDate + INTERVAL '1' DAY = daily.EventDate
ORDER BY daily.EventDate;
