MATCH (h:hits)
RETURN h.EventDate AS EventDate, count(*) AS views, sum(h.IsDownload) AS downloads
ORDER BY EventDate;
