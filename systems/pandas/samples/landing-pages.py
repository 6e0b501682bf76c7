landings = hits.loc[hits["TraficSourceID"] == 3, "URL"].value_counts(sort=False)
landings.nlargest(10, keep="all").reset_index().sort_values(["count", "URL"], ascending=[False, True]).head(10)
