(
  for $hit in /hits/row
  let $time := xs:dateTime($hit/EventTime), $id := xs:integer($hit/WatchID)
  order by $time descending, $id
  return map { "EventTime": $time, "WatchID": $id, "Title": string($hit/Title) }
) => subsequence(101, 10)
