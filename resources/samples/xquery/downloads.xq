map { "downloads": count(/hits/row[IsDownload = 1 and IsRefresh = 0]) }
