(
  for $hit in /hits/row
  let $time := xs:dateTime($hit/EventTime)
  group by $user := xs:integer($hit/UserID)
  order by count($hit) descending, $user
  return map { "UserID": $user, "views": count($hit), "first_seen": min($time), "last_seen": max($time) }
)[position() <= 10]
