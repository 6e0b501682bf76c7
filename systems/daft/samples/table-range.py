THE_TABLE.agg(col("THE_COLUMN").min().alias("lowest"), col("THE_COLUMN").max().alias("highest"))
