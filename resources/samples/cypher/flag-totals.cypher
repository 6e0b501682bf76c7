MATCH (h:hits)
RETURN sum(h.IsRefresh) AS refreshes, sum(h.IsLink) AS links, sum(h.IsDownload) AS downloads,
       sum(h.DontCountHits) AS uncounted;
