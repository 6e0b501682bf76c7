hits[EventDate <= as.Date("2013-07-07"), .(users = uniqueN(UserID)), keyby = EventDate]
