hits.sum("IsRefresh", "IsLink", "IsDownload", "DontCountHits")
