open hits.msgpacks
| select RegionID
| join (open regions.msgpacks | where Country != null) RegionID
| get Country
| uniq --count
| rename Country views
| sort-by { 0 - $in.views } Country
