highest = counters.groupby("Category")["PricePerHit"].transform("max")
counters.loc[counters["PricePerHit"] == highest, ["Category", "Site", "PricePerHit"]].sort_values(["Category", "Site"])
