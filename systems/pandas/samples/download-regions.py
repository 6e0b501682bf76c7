downloads = hits.loc[hits["IsDownload"] == 1, "RegionID"].value_counts()
downloads[downloads >= 5].sort_index()
