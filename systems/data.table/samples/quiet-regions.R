regions[!hits, .(RegionID, RegionName, Country), on = "RegionID"][order(RegionID)]
