(hits["UserID"].value_counts(sort=False) == 1).sum()
