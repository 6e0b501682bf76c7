hits[, .(sites = uniqueN(CounterID), regions = uniqueN(RegionID))]
