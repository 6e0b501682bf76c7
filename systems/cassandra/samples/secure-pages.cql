SELECT count_by(only_if(cast(TraficSourceID AS bigint), matches(URL, '^https://'))) AS rows
FROM hits;
