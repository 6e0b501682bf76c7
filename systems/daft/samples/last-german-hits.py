latest = hits.groupby("RegionID").agg(col("EventTime").max().alias("last_hit"))
german = regions.where(col("Country") == "Germany")
german.join(latest, on="RegionID", how="left").select("RegionName", "last_hit").sort("RegionName")
