(
    hits.lazy()
    .filter(pl.col("CounterID") <= 3)
    .group_by("CounterID", "TraficSourceID")
    .len("views")
    .sort("CounterID", "TraficSourceID")
    .collect()
)
