hits[hits["CounterID"] <= 3].groupby(["CounterID", "TraficSourceID"], sort=True).size().rename("views")
