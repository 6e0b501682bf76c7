-- On one core, GlareDB fails on a window that is partitioned by a key of the grouping below it.
WITH totals AS (
    SELECT TraficSourceID, CounterID, count(*) AS views
    FROM hits
    GROUP BY TraficSourceID, CounterID
)
SELECT own.TraficSourceID, count(*) AS place, own.CounterID, own.views
FROM totals AS own
JOIN totals AS other ON other.TraficSourceID = own.TraficSourceID
WHERE other.views > own.views OR (other.views = own.views AND other.CounterID <= own.CounterID)
GROUP BY own.TraficSourceID, own.CounterID, own.views
HAVING count(*) <= 3
ORDER BY own.TraficSourceID, place;
