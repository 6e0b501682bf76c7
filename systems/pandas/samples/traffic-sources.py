hits.groupby("TraficSourceID")["IsRefresh"].agg(views="size", refreshes="sum")
