unlisted = hits[~hits["RegionID"].isin(regions["RegionID"].compute())]
views = unlisted.groupby("RegionID").size().rename("views").reset_index()
views.sort_values(["views", "RegionID"], ascending=[False, True]).head(5, npartitions=-1)
