for $hit in /hits/row
group by $hour := hours-from-dateTime($hit/EventTime)
order by $hour
return map { "hour_of_day": $hour, "views": count($hit) }
