(
  for $hit in /hits/row
  let $time := xs:dateTime($hit/EventTime), $id := xs:integer($hit/WatchID)
  where $time >= xs:dateTime("2013-07-15T12:00:00") and $time < xs:dateTime("2013-07-15T14:00:00")
  order by $time, $id
  return map { "EventTime": $time, "WatchID": $id, "CounterID": xs:integer($hit/CounterID) }
)[position() <= 10]
