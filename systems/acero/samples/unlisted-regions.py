(
    hits.select(["RegionID"])
    .join(regions, "RegionID", join_type="left anti")
    .group_by("RegionID")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("RegionID", "ascending")])[:5]
)
