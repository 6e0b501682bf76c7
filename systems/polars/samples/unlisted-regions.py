(
    hits.lazy()
    .join(regions.lazy(), on="RegionID", how="anti")
    .group_by("RegionID")
    .len("views")
    .sort("views", "RegionID", descending=[True, False])
    .head(5)
    .collect()
)
