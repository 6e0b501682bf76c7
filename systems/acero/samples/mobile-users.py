on_phones = hits.select(["MobilePhone", "UserID"]).filter(field("MobilePhone") != 0)
on_phones.group_by([]).aggregate([("UserID", "count_distinct")])
