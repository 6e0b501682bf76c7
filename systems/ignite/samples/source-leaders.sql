-- A join stands in for the window: a site's place is the count of those that are not behind it.
SELECT t.TraficSourceID, count(*) AS place, t.CounterID, t.views
FROM (SELECT TraficSourceID, CounterID, count(*) AS views FROM hits GROUP BY TraficSourceID, CounterID) AS t
JOIN (SELECT TraficSourceID, CounterID, count(*) AS views FROM hits GROUP BY TraficSourceID, CounterID) AS ahead
  ON ahead.TraficSourceID = t.TraficSourceID
 AND (ahead.views > t.views OR ahead.views = t.views AND ahead.CounterID <= t.CounterID)
GROUP BY t.TraficSourceID, t.CounterID, t.views
HAVING count(*) <= 3
ORDER BY t.TraficSourceID, place;
