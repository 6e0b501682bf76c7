let $countries := map:merge(/regions/row ! map { string(RegionID): Country })
for $hit in /hits/row
for $country in $countries($hit/RegionID)
group by $name := string($country)
order by count($hit) descending, $name
return map { "Country": $name, "views": count($hit) }
