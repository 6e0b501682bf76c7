MATCH (h:hits)
RETURN h.EventTime, h.WatchID, h.Title
ORDER BY h.EventTime DESC, h.WatchID
SKIP 100 LIMIT 10;
