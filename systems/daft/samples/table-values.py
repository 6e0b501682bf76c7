(
    THE_TABLE.select(col("THE_COLUMN").alias("value"))
    .drop_null()
    .groupby("value")
    .agg(col("value").count().alias("times"))
    .sort(["times", "value"], desc=[True, False])
    .limit(10)
)
