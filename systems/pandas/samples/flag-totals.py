hits[["IsRefresh", "IsLink", "IsDownload", "DontCountHits"]].sum().to_frame().T
