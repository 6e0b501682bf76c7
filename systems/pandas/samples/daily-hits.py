hits.groupby("EventDate")["IsDownload"].agg(views="size", downloads="sum")
