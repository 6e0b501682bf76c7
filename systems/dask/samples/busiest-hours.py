views = hits["EventTime"].dt.floor("h").rename("hour_start").value_counts().reset_index()
views.sort_values(["count", "hour_start"], ascending=[False, True]).head(5, npartitions=-1)
