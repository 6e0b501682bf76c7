hits[, .N, by = UserID][, .(users = sum(N == 1))]
