oddities.sort("OddityID")
