hits[, .(views = .N, downloads = sum(IsDownload)), keyby = EventDate]
