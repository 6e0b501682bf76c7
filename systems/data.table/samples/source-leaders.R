totals <- hits[, .(views = .N), by = .(TraficSourceID, CounterID)][order(TraficSourceID, -views, CounterID)]
totals[, .(TraficSourceID, place = rowid(TraficSourceID), CounterID, views)][place <= 3]
