let seen = open hits.msgpacks | get RegionID | uniq
open regions.msgpacks | where RegionID not-in $seen | select RegionID RegionName Country | sort-by RegionID
