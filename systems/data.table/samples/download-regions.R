hits[IsDownload == 1, .(downloads = .N), keyby = RegionID][downloads >= 5]
