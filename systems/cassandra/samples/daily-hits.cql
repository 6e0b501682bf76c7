SELECT count_and_sum_by(cast(EventDate AS text), cast(IsDownload AS bigint)) AS rows
FROM hits;
