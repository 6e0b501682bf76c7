(
  for $hit in /hits/row
  group by $hour := xs:dateTime(substring($hit/EventTime, 1, 13) || ":00:00")
  order by count($hit) descending, $hour
  return map { "hour_start": $hour, "views": count($hit) }
)[position() <= 5]
