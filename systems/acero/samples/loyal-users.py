users = hits.group_by("UserID").aggregate([([], "count_all"), ("EventTime", "min"), ("EventTime", "max")])
users.sort_by([("count_all", "descending"), ("UserID", "ascending")])[:10]
