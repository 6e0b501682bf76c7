{downloads: ([inputs | select(.IsDownload == 1 and .IsRefresh == 0) | 1] | length)}
