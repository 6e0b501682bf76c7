downloads = hits[hits["IsDownload"] == 1].groupby("RegionID", sort=True).size().rename("downloads")
downloads[downloads >= 5]
