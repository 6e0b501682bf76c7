hits.lazy().group_by("UserID").len().select(users=(pl.col("len") == 1).sum()).collect()
