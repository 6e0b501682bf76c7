hits = hits.limit(1)
