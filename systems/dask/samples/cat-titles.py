views = hits[hits["Title"].str.contains("🐱", regex=False)].groupby("Title").size().rename("views").reset_index()
views.sort_values(["views", "Title"], ascending=[False, True]).head(5, npartitions=-1)
