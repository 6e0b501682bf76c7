hits.group_by([]).aggregate([("CounterID", "count_distinct"), ("RegionID", "count_distinct")])
