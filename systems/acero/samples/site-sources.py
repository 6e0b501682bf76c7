(
    hits.select(["CounterID", "TraficSourceID"])
    .filter(field("CounterID") <= 3)
    .group_by(["CounterID", "TraficSourceID"])
    .aggregate([([], "count_all")])
    .sort_by([("CounterID", "ascending"), ("TraficSourceID", "ascending")])
)
