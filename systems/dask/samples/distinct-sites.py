dask.compute({"sites": hits["CounterID"].nunique(), "regions": hits["RegionID"].nunique()})[0]
