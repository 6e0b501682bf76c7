LET $totals = SELECT TraficSourceID, CounterID, count() AS views FROM hits GROUP BY TraficSourceID, CounterID;
LET $leaders = array::distinct($totals.TraficSourceID).map(|$source|
    (SELECT * FROM $totals WHERE TraficSourceID = $source ORDER BY views DESC, CounterID LIMIT 3)
        .map(|$site, $i| $site + { place: $i + 1 })
);
SELECT TraficSourceID, place, CounterID, views
FROM $leaders.flatten()
ORDER BY TraficSourceID, place;
