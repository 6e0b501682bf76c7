# Groups come sorted by key, and nlargest keeps that order among ties.
THE_TABLE.groupby("THE_COLUMN", sort=True).size().nlargest(10).rename("times")
