MATCH (h:hits)
WHERE h.EventTime >= timestamp('2013-07-15 12:00:00') AND h.EventTime < timestamp('2013-07-15 14:00:00')
RETURN h.EventTime, h.WatchID, h.CounterID
ORDER BY h.EventTime, h.WatchID
LIMIT 10;
