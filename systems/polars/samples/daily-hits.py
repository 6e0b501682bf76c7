(
    hits.lazy()
    .group_by("EventDate")
    .agg(views=pl.len(), downloads=pl.sum("IsDownload"))
    .sort("EventDate")
    .collect()
)
