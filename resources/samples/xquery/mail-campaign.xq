(
  for $hit in /hits/row[contains(URL, "source=mail")]
  group by $site := xs:integer($hit/CounterID)
  order by count($hit) descending, $site
  return map { "CounterID": $site, "views": count($hit) }
)[position() <= 5]
