secure = hits.select(["TraficSourceID", "URL"]).filter(pc.starts_with(field("URL"), "https://"))
secure.group_by("TraficSourceID").aggregate([([], "count_all")]).sort_by("TraficSourceID")
