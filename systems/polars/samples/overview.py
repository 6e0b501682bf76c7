hits.select(hits=pl.len(), earliest=pl.col("EventTime").min(), latest=pl.col("EventTime").max())
