SELECT top(count_by(CounterID), 10) AS rows
FROM hits;
