hits.where(col("WindowClientWidth") > 0).agg(
    col("WindowClientWidth").mean().alias("mean_width"),
    col("WindowClientHeight").mean().alias("mean_height"),
    col("WindowClientWidth").max().alias("widest"),
)
