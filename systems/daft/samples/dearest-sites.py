highest = counters.groupby("Category").max("PricePerHit")
dearest = counters.join(highest, on=["Category", "PricePerHit"])
dearest.select("Category", "Site", "PricePerHit").sort(["Category", "Site"])
