totals = hits.groupby(["TraficSourceID", "CounterID"]).size().rename("views").reset_index().compute()
totals = totals.sort_values(["TraficSourceID", "views", "CounterID"], ascending=[True, False, True])
totals.insert(1, "place", totals.groupby("TraficSourceID").cumcount() + 1)
totals[totals["place"] <= 3]
