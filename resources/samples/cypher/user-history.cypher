MATCH (h:hits {UserID: -232868512402388698})
RETURN h.EventTime, h.WatchID, h.URL
ORDER BY h.EventTime DESC, h.WatchID
LIMIT 10;
