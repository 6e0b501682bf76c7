hits[, .(views = .N), keyby = EventDate][, .(EventDate, views, so_far = cumsum(views))]
