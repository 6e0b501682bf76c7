SELECT sum(IsRefresh) AS refreshes, sum(IsLink) AS links, sum(IsDownload) AS downloads, sum(DontCountHits) AS uncounted
FROM hits;
