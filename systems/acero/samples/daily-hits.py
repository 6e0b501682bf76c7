hits.group_by("EventDate").aggregate([([], "count_all"), ("IsDownload", "sum")]).sort_by("EventDate")
