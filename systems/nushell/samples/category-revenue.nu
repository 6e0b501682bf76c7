open hits.msgpacks
| where DontCountHits == 0
| select CounterID
| join (open counters.msgpacks | default other Category) CounterID
| group-by Category
| items {|kind, hits| {kind: $kind, views: ($hits | length), revenue: ($hits.PricePerHit | compact | math sum)} }
| sort-by kind
