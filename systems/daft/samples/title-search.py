hits.where(col("Title").contains("погода")).count()
