for $hit in /hits/row[starts-with(URL, "https://")]
group by $source := xs:integer($hit/TraficSourceID)
order by $source
return map { "TraficSourceID": $source, "views": count($hit) }
