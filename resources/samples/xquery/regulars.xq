(
  for $hit in /hits/row
  group by $user := xs:integer($hit/UserID), $site := xs:integer($hit/CounterID)
  order by count($hit) descending, $user, $site
  return map { "UserID": $user, "CounterID": $site, "views": count($hit) }
)[position() <= 10]
