(
    hits.lazy()
    .filter(IsDownload=1)
    .group_by("RegionID")
    .len("downloads")
    .filter(pl.col("downloads") >= 5)
    .sort("RegionID")
    .collect()
)
