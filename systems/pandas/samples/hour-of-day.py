hits["EventTime"].dt.hour.value_counts().sort_index().rename_axis("hour_of_day")
