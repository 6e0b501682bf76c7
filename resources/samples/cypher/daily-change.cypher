MATCH (h:hits)
WITH h.EventDate AS day, count(*) AS views
ORDER BY day
WITH collect(day) AS days, collect(views) AS counts
UNWIND range(0, size(days) - 1) AS i
RETURN days[i] AS EventDate, counts[i] AS views, CASE WHEN i > 0 THEN counts[i] - counts[i - 1] END AS growth
ORDER BY EventDate;
