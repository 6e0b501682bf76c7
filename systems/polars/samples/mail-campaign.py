(
    hits.lazy()
    .filter(pl.col("URL").str.contains("source=mail", literal=True))
    .group_by("CounterID")
    .len("views")
    .sort("views", "CounterID", descending=[True, False])
    .head(5)
    .collect()
)
