(
    regions.lazy()
    .join(hits.lazy(), on="RegionID", how="anti")
    .select("RegionID", "RegionName", "Country")
    .sort("RegionID")
    .collect()
)
