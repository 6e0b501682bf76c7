regions.join(hits, on="RegionID", how="anti").select("RegionID", "RegionName", "Country").sort("RegionID")
