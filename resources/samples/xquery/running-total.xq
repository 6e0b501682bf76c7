let $days :=
  for $hit in /hits/row
  group by $day := xs:date($hit/EventDate)
  order by $day
  return map { "EventDate": $day, "views": count($hit) }
for $day at $place in $days
return map:put($day, "so_far", sum(subsequence($days, 1, $place)?views))
