(
    hits.lazy()
    .filter(pl.col("WindowClientWidth") > 0)
    .select(
        mean_width=pl.mean("WindowClientWidth"),
        mean_height=pl.mean("WindowClientHeight"),
        widest=pl.max("WindowClientWidth"),
    )
    .collect()
)
