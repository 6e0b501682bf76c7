MATCH (h:hits)
WHERE h.EventTime >= localdatetime('2013-07-15T12:00:00') AND h.EventTime < localdatetime('2013-07-15T14:00:00')
RETURN h.EventTime, h.WatchID, h.CounterID
ORDER BY h.EventTime, h.WatchID
LIMIT 10;
