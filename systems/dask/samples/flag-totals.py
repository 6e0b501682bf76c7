hits[["IsRefresh", "IsLink", "IsDownload", "DontCountHits"]].sum().compute().to_dict()
