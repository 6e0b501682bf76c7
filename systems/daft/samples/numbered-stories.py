hits.where(fn.regexp(col("URL"), "/(news|article)/[0-9]{3}$")).count()
