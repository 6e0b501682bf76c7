(
    regions.lazy()
    .filter(Country="Germany")
    .join(hits.lazy(), on="RegionID", how="left")
    .group_by("RegionName")
    .agg(last_hit=pl.max("EventTime"))
    .sort("RegionName")
    .collect()
)
