hits[, .(views = .N), keyby = .(hour_of_day = hour(EventTime))]
