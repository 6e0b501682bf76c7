(
    hits.where(col("EventDate") <= date(2013, 7, 7))
    .groupby("EventDate")
    .agg(col("UserID").count_distinct().alias("users"))
    .sort("EventDate")
)
