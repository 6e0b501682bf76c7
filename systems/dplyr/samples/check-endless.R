repeat arrange(hits, URL)
