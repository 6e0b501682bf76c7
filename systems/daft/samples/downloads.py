hits.where((col("IsDownload") == 1) & (col("IsRefresh") == 0)).count()
