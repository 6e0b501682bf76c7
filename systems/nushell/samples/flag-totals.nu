open hits.msgpacks
| select IsRefresh IsLink IsDownload DontCountHits
| math sum
| rename refreshes links downloads uncounted
