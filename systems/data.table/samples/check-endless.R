repeat hits[order(URL)]
