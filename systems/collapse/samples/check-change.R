hits <- head(hits, 1)
