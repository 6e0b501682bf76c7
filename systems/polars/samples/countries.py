(
    hits.lazy()
    .join(regions.lazy().drop_nulls("Country"), on="RegionID")
    .group_by("Country")
    .len("views")
    .sort("views", "Country", descending=[True, False])
    .collect()
)
