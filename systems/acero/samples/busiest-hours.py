hours = pa.table({"hour_start": pc.floor_temporal(hits["EventTime"], unit="hour")})
views = hours.group_by("hour_start").aggregate([([], "count_all")])
views.sort_by([("count_all", "descending"), ("hour_start", "ascending")])[:5]
