(
    hits.lazy()
    .group_by("EventDate")
    .len("views")
    .sort("EventDate")
    .with_columns(so_far=pl.col("views").cum_sum())
    .collect()
)
