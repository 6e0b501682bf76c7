for $hit in /hits/row[CounterID <= 3]
group by $site := xs:integer($hit/CounterID), $source := xs:integer($hit/TraficSourceID)
order by $site, $source
return map { "CounterID": $site, "TraficSourceID": $source, "views": count($hit) }
