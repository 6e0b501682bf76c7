hours = pa.table({"hour_of_day": pc.hour(hits["EventTime"])})
hours.group_by("hour_of_day").aggregate([([], "count_all")]).sort_by("hour_of_day")
