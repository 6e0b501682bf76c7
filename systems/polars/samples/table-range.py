THE_TABLE.select(lowest=pl.col("THE_COLUMN").min(), highest=pl.col("THE_COLUMN").max())
