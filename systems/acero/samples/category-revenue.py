sites = counters.append_column("kind", counters["Category"].fill_null("other"))
(
    hits.select(["CounterID", "DontCountHits"])
    .filter(field("DontCountHits") == 0)
    .join(sites, "CounterID", join_type="inner")
    .group_by("kind")
    .aggregate([([], "count_all"), ("PricePerHit", "sum")])
    .sort_by("kind")
)
