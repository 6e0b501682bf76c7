for $hit in /hits/row
group by $source := xs:integer($hit/TraficSourceID)
order by $source
return map { "TraficSourceID": $source, "views": count($hit), "refreshes": sum($hit/xs:integer(IsRefresh)) }
