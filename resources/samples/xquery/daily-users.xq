for $hit in /hits/row[EventDate <= xs:date("2013-07-07")]
group by $day := xs:date($hit/EventDate)
order by $day
return map { "EventDate": $day, "users": count(distinct-values($hit/UserID)) }
