hits.agg(col("CounterID").count_distinct().alias("sites"), col("RegionID").count_distinct().alias("regions"))
