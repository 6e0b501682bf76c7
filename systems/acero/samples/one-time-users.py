hits.group_by("UserID").aggregate([([], "count_all")]).filter(field("count_all") == 1).num_rows
