SELECT sum(CAST(IsRefresh AS BIGINT)) AS refreshes, sum(CAST(IsLink AS BIGINT)) AS links,
       sum(CAST(IsDownload AS BIGINT)) AS downloads, sum(CAST(DontCountHits AS BIGINT)) AS uncounted
FROM hits;
