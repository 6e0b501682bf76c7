{"sites": hits["CounterID"].nunique(), "regions": hits["RegionID"].nunique()}
