hits.loc[hits["CounterID"] <= 3, ["CounterID", "TraficSourceID"]].value_counts().sort_index()
