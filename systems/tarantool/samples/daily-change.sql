-- Tarantool has no window functions.
WITH daily AS (SELECT EventDate, count(*) AS views FROM hits GROUP BY EventDate),
steps AS (
    SELECT d.EventDate, d.views, max(earlier.EventDate) AS day_before
    FROM daily AS d
    LEFT JOIN daily AS earlier ON earlier.EventDate < d.EventDate
    GROUP BY d.EventDate, d.views
)
SELECT s.EventDate, s.views, s.views - b.views AS growth
FROM steps AS s
LEFT JOIN daily AS b ON b.EventDate = s.day_before
ORDER BY s.EventDate;
