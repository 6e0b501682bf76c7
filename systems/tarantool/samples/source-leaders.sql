-- Tarantool has no window functions. A site's place is the count of those that are not behind it.
WITH totals AS (
    SELECT TraficSourceID, CounterID, count(*) AS views
    FROM hits
    GROUP BY TraficSourceID, CounterID
)
SELECT t.TraficSourceID, count(*) AS place, t.CounterID, t.views
FROM totals AS t
JOIN totals AS rival ON rival.TraficSourceID = t.TraficSourceID
WHERE rival.views > t.views OR (rival.views = t.views AND rival.CounterID <= t.CounterID)
GROUP BY t.TraficSourceID, t.CounterID, t.views
HAVING count(*) <= 3
ORDER BY t.TraficSourceID, place;
