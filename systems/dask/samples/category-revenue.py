(
    hits[hits["DontCountHits"] == 0]
    .merge(counters.assign(kind=counters["Category"].fillna("other")), on="CounterID")
    .groupby("kind", sort=True)
    .agg(views=("PricePerHit", "size"), revenue=("PricePerHit", "sum"))
)
