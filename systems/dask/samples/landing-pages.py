landings = hits[hits["TraficSourceID"] == 3].groupby("URL").size().rename("landings").reset_index()
landings.sort_values(["landings", "URL"], ascending=[False, True]).head(10, npartitions=-1)
