hits.lazy().filter(IsDownload=1, IsRefresh=0).select(downloads=pl.len()).collect()
