let $visited := distinct-values(/hits/row/RegionID)
for $region in /regions/row[not(RegionID = $visited)]
let $id := xs:integer($region/RegionID)
order by $id
return map { "RegionID": $id, "RegionName": string($region/RegionName), "Country": $region/Country/string() }
