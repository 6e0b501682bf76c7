latest <- hits[, .(last_hit = max(EventTime)), by = RegionID]
latest[regions[Country == "Germany"], .(RegionName, last_hit), on = "RegionID"][order(RegionName)]
