(
  for $hit in /hits/row[UserID = "-232868512402388698"]
  let $time := xs:dateTime($hit/EventTime), $id := xs:integer($hit/WatchID)
  order by $time descending, $id
  return map { "EventTime": $time, "WatchID": $id, "URL": string($hit/URL) }
)[position() <= 10]
