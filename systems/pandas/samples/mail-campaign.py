sites = hits.loc[hits["URL"].str.contains("source=mail", regex=False), "CounterID"]
sites.value_counts().reset_index().sort_values(["count", "CounterID"], ascending=[False, True]).head(5)
