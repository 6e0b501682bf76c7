hits[IsDownload == 1 & IsRefresh == 0, .(downloads = .N)]
