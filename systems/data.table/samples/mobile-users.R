hits[MobilePhone != 0, .(users = uniqueN(UserID))]
