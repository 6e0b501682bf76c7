daily = hits.group_by("EventDate").aggregate([([], "count_all")]).sort_by("EventDate")
daily.append_column("growth", pc.pairwise_diff(daily["count_all"].combine_chunks()))
