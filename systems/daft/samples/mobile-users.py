hits.where(col("MobilePhone") != 0).agg(col("UserID").count_distinct().alias("users"))
