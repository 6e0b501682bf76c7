hits[, .(views = .N, refreshes = sum(IsRefresh)), keyby = TraficSourceID]
