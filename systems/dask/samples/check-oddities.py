oddities.sort_values("OddityID")
