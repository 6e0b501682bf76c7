priced <- counters[hits[DontCountHits == 0, .(CounterID)], on = "CounterID", nomatch = NULL]
priced[, .(views = .N, revenue = sum(PricePerHit, na.rm = TRUE)), keyby = .(kind = fcoalesce(Category, "other"))]
