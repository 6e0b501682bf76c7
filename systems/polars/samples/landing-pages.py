(
    hits.lazy()
    .filter(TraficSourceID=3)
    .group_by("URL")
    .len("landings")
    .sort("landings", "URL", descending=[True, False])
    .head(10)
    .collect()
)
