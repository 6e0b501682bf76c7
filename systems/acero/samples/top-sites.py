views = hits.group_by("CounterID").aggregate([([], "count_all")])
views.sort_by([("count_all", "descending"), ("CounterID", "ascending")])[:10]
