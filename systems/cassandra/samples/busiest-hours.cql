SELECT top(count_by(floor(EventTime, 1h)), 5) AS rows
FROM hits;
