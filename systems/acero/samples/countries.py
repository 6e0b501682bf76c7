(
    hits.select(["RegionID"])
    .join(regions.filter(field("Country").is_valid()), "RegionID", join_type="inner")
    .group_by("Country")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("Country", "ascending")])
)
