hits.lazy().filter(pl.col("MobilePhone") != 0).select(users=pl.n_unique("UserID")).collect()
