hits.group_by([]).aggregate([([], "count_all"), ("EventTime", "min"), ("EventTime", "max")])
