sites = counters[["CounterID", "PricePerHit"]].assign(kind=counters["Category"].fillna("other"))
(
    hits.loc[hits["DontCountHits"] == 0, ["CounterID"]]
    .merge(sites, on="CounterID")
    .groupby("kind")["PricePerHit"]
    .agg(views="size", revenue="sum")
)
