// collect promises no order here, so each day looks for the latest of those before it.
MATCH (h:hits)
WITH h.EventDate AS day, count(*) AS views
WITH collect(day) AS days, collect(views) AS counts
UNWIND days AS this
UNWIND days AS other
WITH days, counts, this, max(CASE WHEN other < this THEN other END) AS previous
WITH this, counts[list_position(days, this)] AS views, counts[list_position(days, previous)] AS previous_views
RETURN this AS EventDate, views, views - previous_views AS growth
ORDER BY EventDate;
