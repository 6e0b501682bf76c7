MATCH (h:hits)
RETURN count(*) AS hits, min(h.EventTime) AS earliest, max(h.EventTime) AS latest;
