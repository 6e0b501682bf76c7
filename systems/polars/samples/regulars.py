(
    hits.lazy()
    .group_by("UserID", "CounterID")
    .len("views")
    .sort("views", "UserID", "CounterID", descending=[True, False, False])
    .head(10)
    .collect()
)
