(
    hits.lazy()
    .filter(pl.col("Title").str.contains("🐱", literal=True))
    .group_by("Title")
    .len("views")
    .sort("views", "Title", descending=[True, False])
    .head(5)
    .collect()
)
