(
    hits.lazy()
    .filter(DontCountHits=0)
    .join(counters.lazy(), on="CounterID")
    .group_by(kind=pl.col("Category").fill_null("other"))
    .agg(views=pl.len(), revenue=pl.sum("PricePerHit"))
    .sort("kind")
    .collect()
)
