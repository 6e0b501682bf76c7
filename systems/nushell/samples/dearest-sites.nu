open counters.msgpacks
| compact Category PricePerHit
| group-by Category
| values
| each {|sites| $sites | where PricePerHit == ($sites.PricePerHit | math max) }
| flatten
| select Category Site PricePerHit
| sort-by Category Site
