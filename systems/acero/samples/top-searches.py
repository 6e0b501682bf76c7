(
    hits.select(["SearchEngineID", "SearchPhrase"])
    .filter((field("SearchEngineID") == 1) & (field("SearchPhrase") != ""))
    .group_by("SearchPhrase")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("SearchPhrase", "ascending")])[:10]
)
