hits[CounterID <= 3, .(views = .N), keyby = .(CounterID, TraficSourceID)]
