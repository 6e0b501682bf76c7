(
    THE_TABLE.drop_nulls("THE_COLUMN")
    .group_by("THE_COLUMN")
    .len("times")
    .sort("times", "THE_COLUMN", descending=[True, False])
    .head(10)
)
