hits["EventTime"].dt.hour.rename("hour_of_day").value_counts().compute().sort_index()
