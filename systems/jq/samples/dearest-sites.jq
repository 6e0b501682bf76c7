$counters
| map(select(.Category and .PricePerHit))
| group_by(.Category)[]
| (map(.PricePerHit) | max) as $highest
| map(select(.PricePerHit == $highest) | {Category, Site, PricePerHit})
| sort_by(.Site)
