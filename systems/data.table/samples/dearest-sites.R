priced <- counters[!is.na(Category) & !is.na(PricePerHit), .(Category, Site, PricePerHit)]
priced[, .SD[PricePerHit == max(PricePerHit)], by = Category][order(Category, Site)]
