values = pa.table({"value": THE_TABLE["THE_COLUMN"].drop_null()})
times = values.group_by("value").aggregate([([], "count_all")])
times.sort_by([("count_all", "descending"), ("value", "ascending")])[:10]
