first_week = hits.select(["EventDate", "UserID"]).filter(field("EventDate") <= date(2013, 7, 7))
first_week.group_by("EventDate").aggregate([("UserID", "count_distinct")]).sort_by("EventDate")
