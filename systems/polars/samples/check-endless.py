ids = hits.lazy().select("RegionID")
pairs = ids.join(ids, how="cross").join(ids.select(third="RegionID"), how="cross")
pairs.select(pl.sum_horizontal(pl.all()).sum()).collect(engine="streaming")
