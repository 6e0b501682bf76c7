hits.loc[hits["URL"].str.startswith("https://"), "TraficSourceID"].value_counts().sort_index()
