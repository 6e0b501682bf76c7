(
    hits.select(["Title"])
    .filter(pc.match_substring(field("Title"), "🐱"))
    .group_by("Title")
    .aggregate([([], "count_all")])
    .sort_by([("count_all", "descending"), ("Title", "ascending")])[:5]
)
