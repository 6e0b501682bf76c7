MATCH (h:hits)
WITH h.EventDate AS day, count(*) AS views
ORDER BY day
WITH collect(day) AS days, collect(views) AS counts
UNWIND range(0, size(days) - 1) AS i
RETURN days[i] AS EventDate, counts[i] AS views, reduce(total = 0, n IN counts[0..i + 1] | total + n) AS so_far
ORDER BY EventDate;
