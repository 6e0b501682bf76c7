hits.groupby("TraficSourceID", sort=True).agg(views=("IsRefresh", "size"), refreshes=("IsRefresh", "sum"))
