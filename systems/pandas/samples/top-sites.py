# Groups come sorted by key, and nlargest keeps that order among ties.
hits.groupby("CounterID").size().nlargest(10).rename("views")
