when = col("EventTime")
(
    hits.groupby("UserID")
    .agg(when.count().alias("views"), when.min().alias("first_seen"), when.max().alias("last_seen"))
    .sort(["views", "UserID"], desc=[True, False])
    .limit(10)
)
