(
    hits.lazy()
    .group_by("TraficSourceID")
    .agg(views=pl.len(), refreshes=pl.sum("IsRefresh"))
    .sort("TraficSourceID")
    .collect()
)
