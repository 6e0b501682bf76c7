-- A sum of smallints would overflow.
SELECT sum(cast(IsRefresh AS bigint)) AS refreshes, sum(cast(IsLink AS bigint)) AS links,
       sum(cast(IsDownload AS bigint)) AS downloads, sum(cast(DontCountHits AS bigint)) AS uncounted
FROM hits;
