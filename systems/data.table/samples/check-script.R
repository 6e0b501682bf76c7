oddities <- rbind(oddities, data.table(OddityID = 99L, Phrase = "new"), fill = TRUE)
oddities[, .(total = .N)]
