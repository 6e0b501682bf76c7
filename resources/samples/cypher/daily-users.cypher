MATCH (h:hits)
WHERE h.EventDate <= date('2013-07-07')
RETURN h.EventDate AS EventDate, count(DISTINCT h.UserID) AS users
ORDER BY EventDate;
