quiet = ~regions["RegionID"].isin(hits["RegionID"])
regions.loc[quiet, ["RegionID", "RegionName", "Country"]].sort_values("RegionID")
