for $site in /counters/row
let $category := string($site/Category), $price := xs:decimal($site/PricePerHit)
where $price = max(/counters/row[Category = $category]/xs:decimal(PricePerHit))
order by $category, $site/Site
return map { "Category": $category, "Site": string($site/Site), "PricePerHit": $price }
