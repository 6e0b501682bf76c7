SELECT count(*) AS hits, min(EventTime) AS earliest, max(EventTime) AS latest
FROM hits;
