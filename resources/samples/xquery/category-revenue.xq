let $sites := map:merge(/counters/row ! map { string(CounterID): . })
for $hit in /hits/row[DontCountHits = 0]
for $site in $sites($hit/CounterID)
let $price := xs:decimal($site/PricePerHit)
group by $kind := string(($site/Category, "other")[1])
order by $kind
return map { "kind": $kind, "views": count($hit), "revenue": sum($price) }
