hits.group_by("TraficSourceID").aggregate([([], "count_all"), ("IsRefresh", "sum")]).sort_by("TraficSourceID")
