let hits = open hits.msgpacks | select RegionID EventTime
open regions.msgpacks
| where Country == Germany
| insert last_hit {|region| $hits | where RegionID == $region.RegionID | get EventTime | sort | reverse | get 0? }
| select RegionName last_hit
| sort-by RegionName
