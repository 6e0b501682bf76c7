(
    hits.lazy()
    .filter(pl.col("EventDate") <= date(2013, 7, 7))
    .group_by("EventDate")
    .agg(users=pl.n_unique("UserID"))
    .sort("EventDate")
    .collect()
)
