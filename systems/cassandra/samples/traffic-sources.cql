SELECT count_and_sum_by(cast(TraficSourceID AS bigint), cast(IsRefresh AS bigint)) AS rows
FROM hits;
