(
    hits.where(col("DontCountHits") == 0)
    .join(counters, on="CounterID")
    .groupby(col("Category").fill_null("other").alias("kind"))
    .agg(col("WatchID").count().alias("views"), col("PricePerHit").sum().alias("revenue"))
    .sort("kind")
)
