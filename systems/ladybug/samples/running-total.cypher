// collect promises no order here, so each day is paired with those up to it.
MATCH (h:hits)
WITH h.EventDate AS day, count(*) AS views
WITH collect({day: day, views: views}) AS days
UNWIND days AS this
UNWIND days AS other
WITH this, other
WHERE other.day <= this.day
RETURN this.day AS EventDate, this.views AS views, sum(other.views) AS so_far
ORDER BY EventDate;
