hits[startsWith(URL, "https://"), .(views = .N), keyby = TraficSourceID]
