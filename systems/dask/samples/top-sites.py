views = hits.groupby("CounterID").size().rename("views").reset_index()
views.sort_values(["views", "CounterID"], ascending=[False, True]).head(10, npartitions=-1)
