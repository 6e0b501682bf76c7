for $region in /regions/row[Country = "Germany"]
let $name := string($region/RegionName)
order by $name
return map { "RegionName": $name, "last_hit": max(/hits/row[RegionID = $region/RegionID]/xs:dateTime(EventTime)) }
