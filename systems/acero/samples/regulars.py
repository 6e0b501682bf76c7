views = hits.group_by(["UserID", "CounterID"]).aggregate([([], "count_all")])
views.sort_by([("count_all", "descending"), ("UserID", "ascending"), ("CounterID", "ascending")])[:10]
