-- Before the first row, lag() gives 0 unless its argument is Nullable.
SELECT EventDate, views, views - lag(toNullable(views)) OVER (ORDER BY EventDate) AS growth
FROM (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate) AS daily
ORDER BY EventDate;
