for $hit in /hits/row
group by $day := xs:date($hit/EventDate)
order by $day
return map { "EventDate": $day, "views": count($hit), "downloads": sum($hit/xs:integer(IsDownload)) }
