views = hits.groupby(["UserID", "CounterID"]).size().rename("views").reset_index()
views.sort_values(["views", "UserID", "CounterID"], ascending=[False, True, True]).head(10, npartitions=-1)
