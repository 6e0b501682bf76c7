hits[, .(hits = .N, earliest = min(EventTime), latest = max(EventTime))]
