(
    hits.lazy()
    .filter(pl.col("SearchEngineID") == 1, pl.col("SearchPhrase") != "")
    .group_by("SearchPhrase")
    .len("searches")
    .sort("searches", "SearchPhrase", descending=[True, False])
    .head(10)
    .collect()
)
