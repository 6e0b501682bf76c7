oddities[nrow(oddities) + 1, c("OddityID", "Phrase")] <- list(99L, "new")
fnrow(oddities)
