LET $daily = SELECT EventDate, count() AS views FROM hits GROUP BY EventDate;
SELECT EventDate, views, math::sum(SELECT VALUE views FROM $daily WHERE EventDate <= $parent.EventDate) AS so_far
FROM $daily
ORDER BY EventDate;
