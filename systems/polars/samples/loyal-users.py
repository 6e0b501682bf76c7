(
    hits.lazy()
    .group_by("UserID")
    .agg(views=pl.len(), first_seen=pl.min("EventTime"), last_seen=pl.max("EventTime"))
    .sort("views", "UserID", descending=[True, False])
    .head(10)
    .collect()
)
