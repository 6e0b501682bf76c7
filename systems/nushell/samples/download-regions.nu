open hits.msgpacks
| where IsDownload == 1
| get RegionID
| uniq --count
| rename RegionID downloads
| where downloads >= 5
| sort-by RegionID
