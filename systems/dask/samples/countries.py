views = hits.merge(regions, on="RegionID").groupby("Country").size().rename("views").reset_index()
views.sort_values(["views", "Country"], ascending=[False, True])
