last_hit = hits.groupby("RegionID")["EventTime"].max().rename("last_hit")
german = regions[regions["Country"] == "Germany"]
german.join(last_hit, on="RegionID")[["RegionName", "last_hit"]].sort_values("RegionName")
