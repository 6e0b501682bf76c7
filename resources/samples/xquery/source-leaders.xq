for $hits in /hits/row
group by $source := xs:integer($hits/TraficSourceID)
order by $source
return
  for $hit in $hits
  group by $site := xs:integer($hit/CounterID)
  order by count($hit) descending, $site
  count $place
  where $place <= 3
  return map { "TraficSourceID": $source, "place": $place, "CounterID": $site, "views": count($hit) }
