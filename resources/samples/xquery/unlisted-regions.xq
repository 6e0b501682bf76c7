let $listed := /regions/row/xs:integer(RegionID)
return (
  for $hit in /hits/row
  group by $region := xs:integer($hit/RegionID)
  where not($region = $listed)
  order by count($hit) descending, $region
  return map { "RegionID": $region, "views": count($hit) }
)[position() <= 5]
