hits.lazy().select(views=pl.col("Title").str.contains("погода", literal=True).sum()).collect()
