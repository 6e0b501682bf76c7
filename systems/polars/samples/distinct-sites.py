hits.select(sites=pl.n_unique("CounterID"), regions=pl.n_unique("RegionID"))
