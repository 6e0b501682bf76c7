-- NULL, says the standard.
SELECT sum(IsRefresh) AS total
FROM hits
WHERE CounterID < 0;
