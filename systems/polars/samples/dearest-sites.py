(
    counters.lazy()
    .drop_nulls("Category")
    .filter(pl.col("PricePerHit") == pl.max("PricePerHit").over("Category"))
    .select("Category", "Site", "PricePerHit")
    .sort("Category", "Site")
    .collect()
)
