(
    hits.lazy()
    .group_by("TraficSourceID", "CounterID")
    .len("views")
    .sort("TraficSourceID", "views", "CounterID", descending=[False, True, False])
    .select("TraficSourceID", pl.int_range(1, pl.len() + 1).over("TraficSourceID").alias("place"), "CounterID", "views")
    .filter(pl.col("place") <= 3)
    .collect()
)
