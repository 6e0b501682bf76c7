hits = hits.head(1)
