quiet = regions[~regions["RegionID"].isin(hits["RegionID"].unique().compute())]
quiet[["RegionID", "RegionName", "Country"]].compute().sort_values("RegionID")
