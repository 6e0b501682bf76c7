aggregate_all(count, hits{is_download: 1, is_refresh: 0}, Downloads).
