(
    hits.select(["CounterID", "URL"])
    .filter(pc.match_substring(field("URL"), "source=mail"))
    .group_by("CounterID")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("CounterID", "ascending")])[:5]
)
