-- Tarantool has no window functions.
WITH daily AS (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate)
SELECT d.EventDate, d.views, sum(earlier.views) AS so_far
FROM daily AS d
JOIN daily AS earlier ON earlier.EventDate <= d.EventDate
GROUP BY d.EventDate, d.views
ORDER BY d.EventDate;
