let listed = open regions.msgpacks | get RegionID
open hits.msgpacks
| where RegionID not-in $listed
| get RegionID
| uniq --count
| rename RegionID views
| sort-by { 0 - $in.views } RegionID
| first 5
