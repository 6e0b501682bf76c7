(
    hits.select(["TraficSourceID", "URL"])
    .filter(field("TraficSourceID") == 3)
    .group_by("URL")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("URL", "ascending")])[:10]
)
