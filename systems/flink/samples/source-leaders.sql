WITH totals AS (
    SELECT TraficSourceID, CounterID, count(*) AS `views`
    FROM hits
    GROUP BY TraficSourceID, CounterID
), ranked AS (
    SELECT TraficSourceID, CounterID, `views`,
           row_number() OVER (PARTITION BY TraficSourceID ORDER BY `views` DESC, CounterID) AS place
    FROM totals
)
SELECT TraficSourceID, place, CounterID, `views`
FROM ranked
WHERE place <= 3
ORDER BY TraficSourceID, place;
