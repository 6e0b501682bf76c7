(
    hits.lazy()
    .group_by(hour_start=pl.col("EventTime").dt.truncate("1h"))
    .len("views")
    .sort("views", "hour_start", descending=[True, False])
    .head(5)
    .collect()
)
