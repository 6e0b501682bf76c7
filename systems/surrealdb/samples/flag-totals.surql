SELECT math::sum(IsRefresh) AS refreshes, math::sum(IsLink) AS links, math::sum(IsDownload) AS downloads,
       math::sum(DontCountHits) AS uncounted
FROM hits
GROUP ALL;
