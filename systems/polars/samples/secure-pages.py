(
    hits.lazy()
    .filter(pl.col("URL").str.starts_with("https://"))
    .group_by("TraficSourceID")
    .len("views")
    .sort("TraficSourceID")
    .collect()
)
