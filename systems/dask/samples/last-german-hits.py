latest = hits.groupby("RegionID")["EventTime"].max().rename("last_hit").reset_index()
german = regions[regions["Country"] == "Germany"]
german.merge(latest, on="RegionID", how="left")[["RegionName", "last_hit"]].compute().sort_values("RegionName")
