(
    hits[["RegionID"]]
    .merge(regions[["RegionID", "Country"]], on="RegionID")["Country"]
    .value_counts()
    .reset_index()
    .sort_values(["count", "Country"], ascending=[False, True])
)
