(
    hits.lazy()
    .group_by(hour_of_day=pl.col("EventTime").dt.hour())
    .len("views")
    .sort("hour_of_day")
    .collect()
)
