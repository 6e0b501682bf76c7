MATCH (h:hits {WatchID: 5255302440142515489})
RETURN h.UserID, h.EventTime, h.URL, h.Title;
