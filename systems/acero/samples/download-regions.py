(
    hits.select(["RegionID", "IsDownload"])
    .filter(field("IsDownload") == 1)
    .group_by("RegionID")
    .aggregate([([], "count_all")])
    .filter(field("count_all") >= 5)
    .sort_by("RegionID")
)
