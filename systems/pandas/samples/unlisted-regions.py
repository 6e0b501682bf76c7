unlisted = hits.loc[~hits["RegionID"].isin(regions["RegionID"]), "RegionID"]
unlisted.value_counts().reset_index().sort_values(["count", "RegionID"], ascending=[False, True]).head(5)
