SELECT EventTime, WatchID, Title
FROM (
    SELECT EventTime, WatchID, Title, row_number() OVER (ORDER BY EventTime DESC, WatchID) AS place
    FROM hits
) AS numbered
WHERE place BETWEEN 101 AND 110
ORDER BY place;
