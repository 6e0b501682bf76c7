oddities[order(OddityID)]
