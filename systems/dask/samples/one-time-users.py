(hits["UserID"].value_counts() == 1).sum()
