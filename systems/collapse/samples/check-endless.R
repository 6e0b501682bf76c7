repeat roworder(hits, URL)
