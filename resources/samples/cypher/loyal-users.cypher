MATCH (h:hits)
RETURN h.UserID AS UserID, count(*) AS views, min(h.EventTime) AS first_seen, max(h.EventTime) AS last_seen
ORDER BY views DESC, UserID
LIMIT 10;
