(
    hits.lazy()
    .group_by("EventDate")
    .len("views")
    .sort("EventDate")
    .with_columns(growth=pl.col("views").diff())
    .collect()
)
