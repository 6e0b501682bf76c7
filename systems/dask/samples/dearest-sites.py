highest = counters.groupby("Category")["PricePerHit"].max().reset_index()
dearest = counters.merge(highest, on=["Category", "PricePerHit"])
dearest[["Category", "Site", "PricePerHit"]].compute().sort_values(["Category", "Site"])
