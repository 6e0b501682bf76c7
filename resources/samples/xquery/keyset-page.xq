(
  for $hit in /hits/row
  let $id := xs:integer($hit/WatchID)
  where $id > 5255302440142515489
  order by $id
  return map { "WatchID": $id, "CounterID": xs:integer($hit/CounterID), "URL": string($hit/URL) }
)[position() <= 10]
