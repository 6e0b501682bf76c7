daily = hits.group_by("EventDate").aggregate([([], "count_all")]).sort_by("EventDate")
daily.append_column("so_far", pc.cumulative_sum(daily["count_all"]))
