(
    hits.lazy()
    .group_by("CounterID")
    .len("views")
    .sort("views", "CounterID", descending=[True, False])
    .head(10)
    .collect()
)
