{downloads: (open hits.msgpacks | where IsDownload == 1 and IsRefresh == 0 | length)}
