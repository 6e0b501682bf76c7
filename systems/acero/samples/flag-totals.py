hits.group_by([]).aggregate([(flag, "sum") for flag in ("IsRefresh", "IsLink", "IsDownload", "DontCountHits")])
