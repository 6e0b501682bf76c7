hits.select(["IsDownload", "IsRefresh"]).filter((field("IsDownload") == 1) & (field("IsRefresh") == 0)).num_rows
