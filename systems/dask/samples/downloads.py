((hits["IsDownload"] == 1) & (hits["IsRefresh"] == 0)).sum()
