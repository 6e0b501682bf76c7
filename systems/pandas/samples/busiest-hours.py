hours = hits["EventTime"].dt.floor("h").rename("hour_start")
hours.value_counts().reset_index().sort_values(["count", "hour_start"], ascending=[False, True]).head(5)
