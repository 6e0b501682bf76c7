SELECT count() AS hits, time::min(EventTime) AS earliest, time::max(EventTime) AS latest
FROM hits
GROUP ALL;
