located <- regions[!is.na(Country)][hits, .(Country), on = "RegionID", nomatch = NULL]
located[, .(views = .N), by = Country][order(-views, Country)]
