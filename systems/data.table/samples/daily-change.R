hits[, .(views = .N), keyby = EventDate][, .(EventDate, views, growth = views - shift(views))]
