hits.select(pl.sum("IsRefresh", "IsLink", "IsDownload", "DontCountHits"))
