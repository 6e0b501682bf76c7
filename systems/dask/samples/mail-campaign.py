mailed = hits[hits["URL"].str.contains("source=mail", regex=False)]
views = mailed.groupby("CounterID").size().rename("views").reset_index()
views.sort_values(["views", "CounterID"], ascending=[False, True]).head(5, npartitions=-1)
